<script setup lang="ts">
import { computed } from 'vue'
import { attempt, Refusal } from '@shared/base/refusal'
import { readPlace, readScore } from '@shared/score-sheets/typed-numbers'

const props = defineProps<{ isPlace?: boolean }>()
const typed = defineModel<string>({ required: true })

/** A lone minus is a score on its way. */
const wrong = computed(
  () =>
    typed.value !== '-' &&
    attempt(() => (props.isPlace ? readPlace : readScore)(typed.value)) instanceof Refusal,
)
</script>

<template>
  <input
    v-model="typed"
    class="figure"
    :aria-invalid="wrong"
    :inputmode="isPlace ? 'numeric' : 'decimal'"
    enterkeyhint="next"
    placeholder=" "
    maxlength="20"
    autocomplete="off"
  />
</template>

<style scoped>
.figure {
  text-align: right;
  font-variant-numeric: tabular-nums;
}
</style>
