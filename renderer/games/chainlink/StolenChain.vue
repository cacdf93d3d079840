<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Event } from '@shared/games/chainlink/state'
import { onHappening } from '@renderer/table/happenings'
import { prefersStillness } from '@renderer/ui/show/motion'
import FitText from '@renderer/ui/FitText.vue'
import { useSounds } from '@renderer/ui/sounds'
import ChainLinks from './ChainLinks.vue'
import type { ChainlinkMatch } from './match'

const WIDEST = 22

/** For a moment after a theft, the chain crosses the table from its old owner to its new one. */
const props = defineProps<{ match: ChainlinkMatch }>()
const sound = useSounds()
const theft = ref<Extract<Event, { type: 'stolen' }> | null>(null)

onHappening<Event>((events) => {
  const stolen = events.find((event) => event.type === 'stolen')
  if (stolen) sound('win')
  const still = prefersStillness()
  theft.value = stolen && !still ? stolen : null
})

const chain = computed(() => theft.value && props.match.view.table.chains[theft.value.chain])
const width = computed(() => Math.min(WIDEST, 4 * (theft.value?.length ?? 0)))
</script>

<template>
  <div v-if="theft && chain" class="theft" role="alert" @animationend.self="theft = null">
    <p class="from"><FitText :text="match.names[theft.from] ?? ''" /></p>
    <p class="deed">Stolen →</p>
    <p class="to"><FitText :text="match.names[theft.seat] ?? ''" /></p>
    <div class="crossing" :style="{ '--width': `${width}em` }">
      <ChainLinks :links="chain.links" :width="width" />
    </div>
  </div>
</template>

<style scoped>
.theft {
  position: absolute;
  inset: -0.3em;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-content: center;
  align-items: center;
  gap: 1em;
  padding-inline: 2em;
  border-radius: 0.8em;
  background: var(--felt);
  animation: visit 2400ms both;
}

p {
  font-size: var(--text-l);
  font-weight: 800;
}

.from {
  color: var(--felt-muted);
}

.deed {
  font-size: var(--text-m);
}

.to {
  color: var(--felt-accent);
  text-align: end;
}

.crossing {
  position: relative;
  grid-column: 1 / -1;
  width: var(--width);
  font-size: 1.4em;
  animation: cross 1300ms 400ms cubic-bezier(0.6, -0.2, 0.3, 1.1) both;
}

@keyframes visit {
  0%,
  100% {
    opacity: 0;
  }

  6%,
  88% {
    opacity: 1;
  }
}

@keyframes cross {
  from {
    left: 0;
  }

  to {
    left: calc(100% - var(--width));
  }
}
</style>
