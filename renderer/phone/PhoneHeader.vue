<script setup lang="ts">
import { computed } from 'vue'
import { usePages, type PageName } from '@renderer/table/phone/pages'
import { keptToken } from '@renderer/link/phone/credentials'
import { usePhone } from '@renderer/link/phone/phone'

defineProps<{ name: string; tabs: boolean }>()

const LABELS: Record<PageName, string> = { game: 'Game', tonight: 'Tonight', card: 'Card' }
const phone = usePhone()
const pages = usePages()
const lost = computed(() => phone.status === 'offline')
const isStaff = computed(() => 'staff' in phone.views.you)
</script>

<template>
  <header :class="{ lost }">
    <p role="status" class="clipped">
      <template v-if="!lost">
        <bdi>{{ name }}</bdi>
        <span v-if="phone.views.match?.team" class="team clipped">{{
          phone.views.match.team
        }}</span>
      </template>
      <template v-else>Reconnecting…</template>
    </p>
    <a v-if="isStaff" :href="`/referee/?device#token=${keptToken()}`">Staff</a>
    <nav v-if="tabs" aria-label="Pages">
      <button
        v-for="page in pages.offered"
        :key="page"
        type="button"
        :aria-current="pages.shown === page ? 'page' : undefined"
        @click="pages.turnTo(page)"
      >
        {{ LABELS[page] }}
      </button>
    </nav>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  flex: none;
  height: 48px;
  padding-inline-start: 0.9rem;
  background: var(--surface);
  font-size: 0.9rem;
}

header::before {
  flex: none;
  width: 0.6rem;
  height: 0.6rem;
  margin-inline-end: 0.5rem;
  border-radius: 50%;
  background: #35b779;
  content: '';
}

.lost {
  --accent: var(--ink);
  --muted: var(--ink);

  background: var(--attention);
  color: var(--ink);
}

.lost::before {
  border: 2px solid;
  background: none;
  box-sizing: border-box;
}

p {
  flex: 1;
  font-weight: 600;
  line-height: 1.2;
}

.team {
  display: block;
  color: var(--accent);
}

a {
  padding: 0 0.7rem;
  color: var(--accent);
  font-weight: 600;
  line-height: 48px;
}

nav {
  display: flex;
}

button {
  padding: 0 0.7rem;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--muted);
}

[aria-current] {
  box-shadow: inset 0 -3px var(--accent);
  color: var(--accent);
}
</style>
