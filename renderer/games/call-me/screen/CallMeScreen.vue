<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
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
const phase = computed(() => props.match.view.phase)

useTableSounds()
</script>

<template>
  <NamingScene v-if="phase.kind === 'naming'" :match="match" :phase="phase" />

  <SceneFrame
    v-else-if="phase.kind === 'voting'"
    title="Who dealt best?"
    cue="If you have a card, give it to the best dealer: it moves one point"
  >
    <ScoreTable :match="match" />
  </SceneFrame>

  <SceneFrame
    v-else-if="phase.kind === 'finished'"
    title="Call Me"
    :aside="`${phase.early ? 'Ended' : 'Final scores'} after ${counted(match.view.roundsPlayed, 'round')}`"
  >
    <BigMessage class="verdict" :headline="verdict(match.view, namer(match.names))" />
    <ScoreTable v-if="match.view.lastRound" :match="match" />
  </SceneFrame>

  <RoundScene v-else :match="match" :phase="phase" />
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
