<script setup lang="ts">
import { computed, ref } from 'vue'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import HeatCard from './HeatCard.vue'
import { entrantsIn } from './order-of-play'
import { useRunning } from './running'

/** Past `most`, the heats are folded away. */
const props = defineProps<{
  view: TournamentView
  title: string
  heats: HeatView[]
  most?: number
}>()
const running = useRunning()
const showAll = ref(false)

const wanted = computed(() =>
  props.heats.filter((heat) => !running.found || entrantsIn(heat).some(running.isFound)),
)
const shown = computed(() => wanted.value.slice(0, showAll.value ? undefined : props.most))
</script>

<template>
  <section v-if="wanted.length > 0" class="stack" :aria-label="title">
    <h3 class="eyebrow">{{ title }} · {{ wanted.length }}</h3>
    <div class="heats" :class="{ few: [1, 2, 4].includes(shown.length) }">
      <HeatCard v-for="heat in shown" :key="heat.id" :view="view" :heat="heat" />
    </div>
    <KeyButton
      v-if="wanted.length > (most ?? Infinity)"
      :aria-expanded="showAll"
      @press="showAll = !showAll"
    >
      {{ showAll ? 'Show fewer' : `Show all ${wanted.length}` }}
    </KeyButton>
  </section>
</template>

<style scoped>
.heats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.5rem;
}

.few {
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
}

section > button {
  align-self: start;
}
</style>
