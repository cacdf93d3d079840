<script setup lang="ts">
import type { ResultRecord } from '@shared/protocol/results'
import { useAnswer } from '@renderer/link/questions'
import MatchCard from './MatchCard.vue'

const props = defineProps<{ matchId: string; result: ResultRecord }>()
const match = useAnswer('history.match', () => ({ matchId: props.matchId }))
</script>

<template>
  <MatchCard v-if="match" :match="match" :result="result" />
</template>
