<script setup lang="ts">
import { computed, inject, provide } from 'vue'
import { counted } from '@shared/base/text'
import { SHOWN_MATCH } from '@renderer/table/happenings'
import { PREVIEW, useAfterBigScreen } from '@renderer/table/preview'
import GoingOn from '@renderer/table/screen/GoingOn.vue'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'
import type { CallMeMatch } from '../match'
import NamingScene from './NamingScene.vue'
import RoundScene from './RoundScene.vue'
import ScoreTable from './ScoreTable.vue'
import { useScoring } from './scoring'
import { useTableSounds } from './table-sounds'
import WinnerBanner from './WinnerBanner.vue'

const props = defineProps<{ match: CallMeMatch }>()
const preview = inject(PREVIEW, null)
const shown = useAfterBigScreen(
  () => props.match,
  ({ happened }) => Boolean(preview?.value) && happened.at(-1)?.type === 'dealt',
)
provide(SHOWN_MATCH, () => shown.value)
const phase = computed(() => shown.value.view.phase)

const { players, told } = useScoring(() => shown.value.view.players)

useTableSounds(() => told.value)
</script>

<template>
  <NamingScene v-if="phase.kind === 'naming'" :match="shown" :phase="phase" :players="players" />

  <SceneFrame
    v-else-if="phase.kind === 'voting'"
    title="Who dealt best?"
    cue="If you have a card, give it to the best dealer: it moves one point"
  >
    <ScoreTable :match="shown" :players="players" />
  </SceneFrame>

  <SceneFrame
    v-else-if="phase.kind === 'finished'"
    class="finale"
    :style="{ '--players': players.length }"
    title="Call Me"
    :aside="`${phase.early ? 'Ended' : 'Final scores'} after ${counted(shown.view.roundsPlayed, 'round')}`"
  >
    <WinnerBanner :match="shown" :told="told" />
    <GoingOn v-if="told" :result-id="shown.id" />
    <ScoreTable v-if="shown.view.lastRound" :match="shown" :players="players" />
  </SceneFrame>

  <RoundScene v-else :match="shown" :phase="phase" />
</template>

<style scoped>
.finale {
  --table-height: min(65cqh, 16cqh + var(--players) * 11cqh);
  --banner-height: calc(88cqh - var(--table-height));
}

.finale:has(.going-on) {
  --banner-height: calc(81cqh - var(--table-height));
}
</style>
