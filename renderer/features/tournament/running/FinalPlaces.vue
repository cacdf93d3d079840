<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { ordinal } from '@renderer/ui/wording'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()

const title = computed(() => (props.view.step === 'finished' ? 'Final places' : 'Places so far'))
const shown = computed(() => props.view.placings.filter(({ entrant }) => running.isFound(entrant)))
</script>

<template>
  <section class="box stack">
    <h3 class="eyebrow">{{ title }}</h3>
    <ol :aria-label="title">
      <li v-for="{ entrant, place } in shown" :key="entrant">
        <span class="hint">{{ place === null ? 'Still in' : ordinal(place) }}</span>
        {{ ' ' }}
        <p>
          <PlayerName :name="running.nameOf(entrant)" />
          <span v-if="view.entrants[entrant]?.withdrawn" class="hint"> dropped out</span>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
ol {
  columns: 19rem;
}

li {
  display: grid;
  grid-template-columns: 3.2rem minmax(0, 1fr);
  align-items: baseline;
  padding-block: 0.15rem;
  break-inside: avoid;
}
</style>
