<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { cutName } from '@shared/tournament/groups'
import { mismatchText } from '@shared/tournament/rounds/cut'
import { namesOf } from './heat-wording'
import { toTakeBack } from './order-of-play'

const props = defineProps<{ view: TournamentView }>()

const text = computed(() => {
  const { view } = props
  return view.cutMismatch && mismatchText(view.cutMismatch, (some) => namesOf(view, some))
})
</script>

<template>
  <p v-if="text" class="box tight" role="status">
    <b>The standings have changed since the {{ cutName(view.setup.format) }} was made.</b>
    {{ text }} The cut stands unless you
    {{ toTakeBack(view) ? 'take it back' : 'void its results and take it back' }}.
  </p>
</template>

<style scoped>
p {
  box-shadow: inset 0 0 0 2px var(--accent);
  overflow-wrap: anywhere;
}
</style>
