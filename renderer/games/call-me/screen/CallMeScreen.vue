<script setup lang="ts">
import { computed, inject, provide } from 'vue'
import { counted } from '@shared/base/text'
import { SHOWN_MATCH } from '@renderer/table/happenings'
import { PREVIEW, useAfterBigScreen } from '@renderer/table/preview'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { verdict } from '../wording'
import NamingScene from './NamingScene.vue'
import RoundScene from './RoundScene.vue'
import ScoreTable from './ScoreTable.vue'
import { useTableSounds } from './table-sounds'

const props = defineProps<{ match: CallMeMatch }>()
const preview = inject(PREVIEW, null)
const shown = useAfterBigScreen(
  () => props.match,
  ({ happened }) => Boolean(preview?.value) && happened.at(-1)?.type === 'dealt',
)
provide(SHOWN_MATCH, () => shown.value)
const phase = computed(() => shown.value.view.phase)

useTableSounds()
</script>

<template>
  <NamingScene v-if="phase.kind === 'naming'" :match="shown" :phase="phase" />

  <SceneFrame
    v-else-if="phase.kind === 'voting'"
    title="Who dealt best?"
    cue="If you have a card, give it to the best dealer: it moves one point"
  >
    <ScoreTable :match="shown" />
  </SceneFrame>

  <SceneFrame
    v-else-if="phase.kind === 'finished'"
    title="Call Me"
    :aside="`${phase.early ? 'Ended' : 'Final scores'} after ${counted(shown.view.roundsPlayed, 'round')}`"
  >
    <BigMessage class="verdict" :headline="verdict(shown.view, namer(shown.names))" />
    <ScoreTable v-if="shown.view.lastRound" :match="shown" />
  </SceneFrame>

  <RoundScene v-else :match="shown" :phase="phase" />
</template>

<style scoped>
.verdict {
  margin-bottom: 1cqh;
  animation: triumph 500ms cubic-bezier(0.3, 1.6, 0.5, 1);
}

@keyframes triumph {
  from {
    opacity: 0;
    scale: 0.5;
  }
}
</style>
