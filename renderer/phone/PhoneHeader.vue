<script setup lang="ts">
import { computed } from 'vue'
import { usePages, type PageName } from '@renderer/table/phone/pages'
import { keptToken } from '@renderer/link/phone/credentials'
import { usePhone } from '@renderer/link/phone/phone'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ name: string; tabs: boolean }>()

const LABELS: Record<PageName, string> = { game: 'Game', tonight: 'Tonight', card: 'Card' }
const phone = usePhone()
const pages = usePages()
const lost = computed(() => phone.status === 'offline')
const isStaff = computed(() => 'staff' in phone.views.you)
const hasToken = computed(() => !lost.value && phone.views.you.status === 'admitted')
const crowded = computed(() => props.tabs && pages.offered.length + Number(isStaff.value) > 2)
/** A deal turns the phone to its game, so this is where a guest reads which table to go to. */
const place = computed(() => {
  const parts = [pages.shown === 'game' ? pages.table : null, phone.views.match?.team]
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(' · ')
})
</script>

<template>
  <header :class="{ lost, crowded }">
    <PlayerToken v-if="hasToken" :name="name" />
    <span v-else class="dot" />
    <p role="status" class="clipped">
      <template v-if="!lost">
        <bdi>{{ name }}</bdi>
        <span v-if="place" class="place clipped">{{ place }}</span>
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
    <slot />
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

.token {
  --token: 1.7rem;

  margin-inline-end: 0.4rem;
}

.dot {
  flex: none;
  width: 0.6rem;
  height: 0.6rem;
  margin-inline-end: 0.5rem;
  border-radius: 50%;
  background: #35b779;
}

.lost {
  --accent: var(--ink);
  --muted: var(--ink);

  background: var(--attention);
  color: var(--ink);
}

.lost .dot {
  border: 2px solid;
  background: none;
  box-sizing: border-box;
}

p {
  flex: 1;
  font-weight: 600;
  line-height: 1.2;
}

.place {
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
  flex: none;
}

button {
  padding: 0 0.7rem;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--muted);
}

/* The name keeps its room on a 360 px phone. */
.crowded {
  padding-inline-start: 0.4rem;
}

.crowded > a,
.crowded nav button {
  min-width: 48px;
  padding: 0 0.25rem;
  box-sizing: border-box;
  font-size: 0.8rem;
  text-align: center;
}

/* On a narrow phone the name and the table need the token's room. */
@media (max-width: 350px) {
  header:has(nav) > .token {
    display: none;
  }
}

@media (max-width: 400px) {
  .crowded > .token {
    display: none;
  }
}

[aria-current] {
  box-shadow: inset 0 -3px var(--accent);
  color: var(--accent);
}
</style>
