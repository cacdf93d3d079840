<script setup lang="ts">
import { computed } from 'vue'
import type { CallMeMatch } from '../match'
import { useScoring } from '../screen/scoring'
import BetweenRounds from './BetweenRounds.vue'
import DealingControls from './DealingControls.vue'
import FinishedControls from './FinishedControls.vue'
import RealCardsControls from './RealCardsControls.vue'
import VotingControls from './VotingControls.vue'

const props = defineProps<{ match: CallMeMatch }>()
const phase = computed(() => props.match.view.phase)
const { told } = useScoring(() => props.match.view.players)
</script>

<template>
  <BetweenRounds
    v-if="phase.kind === 'naming'"
    :key="match.view.roundsPlayed"
    :match="match"
    :phase="phase"
  />
  <DealingControls v-else-if="phase.kind === 'dealing'" :match="match" :phase="phase" />
  <RealCardsControls v-else-if="phase.kind === 'real-cards'" :match="match" :phase="phase" />
  <VotingControls v-else-if="phase.kind === 'voting'" :match="match" :phase="phase" />
  <FinishedControls v-else :match="match" :told="told" />
</template>
