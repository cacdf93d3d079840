<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { MOST_PLACES, MOST_POINTS } from '@shared/ranking/rule-set'
import IconButton from '@renderer/ui/IconButton.vue'
import { ordinal } from '@renderer/ui/wording'
import FigureField from './FigureField.vue'

defineProps<{ legend: string }>()
const points = defineModel<(number | null)[]>({ required: true })

function set(place: number, figure: number | null): void {
  points.value = points.value.map((old, index) => (index === place ? figure : old))
}
</script>

<template>
  <fieldset class="row fields">
    <legend>{{ legend }}</legend>
    <FigureField
      v-for="(figure, index) in points"
      :key="index"
      :label="ordinal(index + 1)"
      :min="-MOST_POINTS"
      :max="MOST_POINTS"
      :model-value="figure"
      @update:model-value="set(index, $event)"
    />
    <IconButton
      :icon="Minus"
      label="Remove the last place"
      data-repeats
      :disabled="points.length === 1"
      @click="points = points.slice(0, -1)"
    />
    <IconButton
      :icon="Plus"
      label="Add a place"
      data-repeats
      :disabled="points.length === MOST_PLACES"
      @click="points = [...points, 0]"
    />
    <slot />
  </fieldset>
</template>

<style scoped>
fieldset {
  flex-wrap: wrap;
  align-items: end;
}
</style>
