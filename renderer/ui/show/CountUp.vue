<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { figure } from '../wording'
import { useBeats } from './beats'

const MOST_STEPS = 12
const COUNT_MS = 600

/** A score that counts its way to each new value. With `from` it also counts to its first. */
const props = defineProps<{ value: number; from?: number; format?: (value: number) => string }>()

const beats = useBeats()
const start = ref(props.value)
const steps = ref(0)

const shown = computed(() => {
  if (beats.passed.value >= steps.value) return props.value
  const gained = Math.trunc(((props.value - start.value) * beats.passed.value) / steps.value)
  return gained === 0 ? start.value : Math.round(start.value) + gained
})

watch(
  () => props.value,
  (value, before) => {
    start.value = before ?? props.from ?? value
    steps.value = Math.min(MOST_STEPS, Math.ceil(Math.abs(value - start.value)))
    beats.play(Array<number>(steps.value).fill(COUNT_MS / Math.max(steps.value, 3)))
  },
  { immediate: true },
)
</script>

<template>
  <span class="count">{{ (format ?? figure)(shown) }}</span>
</template>

<style scoped>
.count {
  font-variant-numeric: tabular-nums;
}
</style>
