<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import { isolated } from '@renderer/ui/wording'
import VenueLogo from '@renderer/features/screens/VenueLogo.vue'

const props = defineProps<{
  title: string
  aside?: string
  event?: string
  page: number
  pages: number
}>()
const room = useRoom()
const names = computed(() =>
  [room.settings.venueName, props.event ?? ''].filter(Boolean).map(isolated).join(' · '),
)
</script>

<template>
  <header>
    <VenueLogo class="logo" />
    <div class="titles">
      <p class="venue"><FitText :text="names || 'Close Call'" /></p>
      <h2 :key="title"><FitText :text="title" /></h2>
    </div>
    <div v-if="aside || pages > 1" class="aside">
      <p v-if="aside" class="about"><FitText :text="aside" /></p>
      <p v-if="pages > 1">Page {{ page + 1 }} of {{ pages }}</p>
    </div>
    <slot />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: calc(2.5 * var(--u));
  height: 18cqh;
}

.logo {
  --height: calc(11 * var(--u));
}

.titles {
  flex: 2;
  min-width: 0;
}

.venue {
  color: var(--felt-accent);
  font-size: max(var(--text-floor), 3.6 * var(--u));
  font-weight: 700;
}

h2 {
  font-size: var(--text-l);
  font-weight: 800;
  animation: slide-in 400ms ease-out;
}

.aside {
  flex: 1;
  min-width: 0;
  color: var(--felt-muted);
  text-align: end;
}

.about {
  --lines: 3;

  color: var(--felt-text);
  font-size: var(--text-m);
  font-weight: 600;
}

@keyframes slide-in {
  from {
    opacity: 0;
    transform: translateX(6cqh);
  }
}
</style>
