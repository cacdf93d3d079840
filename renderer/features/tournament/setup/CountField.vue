<script setup lang="ts">
import { computed, ref, watch } from 'vue'

/** A labelled whole number. The model takes only one within the limits. */
const props = defineProps<{ label: string; min: number; max: number }>()
const count = defineModel<number>({ required: true })
const typed = ref<number | ''>(count.value)

const nearest = computed(() =>
  typed.value === ''
    ? count.value
    : Math.min(props.max, Math.max(props.min, Math.round(typed.value))),
)

function settle(): void {
  if (count.value !== nearest.value) count.value = nearest.value
  typed.value = nearest.value
}

watch(count, () => (typed.value = count.value))
watch(typed, () => typed.value === nearest.value && settle())
</script>

<template>
  <label class="field">
    <span class="hint">{{ label }}</span>
    <input
      v-model="typed"
      type="number"
      :min="min"
      :max="max"
      :title="`From ${min} to ${max}`"
      :aria-invalid="typed !== nearest"
      @change="settle"
    />
  </label>
</template>

<style scoped>
.field {
  flex: none;
  gap: 0;
  margin-inline-end: 0.5rem;
}
</style>
