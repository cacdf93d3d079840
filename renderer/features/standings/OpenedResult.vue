<script setup lang="ts">
import ResultCard from '@renderer/features/history/ResultCard.vue'
import { useAnswer } from '@renderer/link/questions'

const props = defineProps<{ resultId: string }>()
const found = useAnswer('result.find', () => ({ resultId: props.resultId }))
</script>

<template>
  <ResultCard v-if="found?.result" class="opened" :result="found.result" />
</template>

<style scoped>
.opened {
  margin: 0.2rem 0 0.4rem 0.9rem;
  border: 1px solid var(--line);
}
</style>
