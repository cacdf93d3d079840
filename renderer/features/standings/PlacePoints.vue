<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { MOST_PLACES, MOST_POINTS } from '@shared/ranking/rule-set'
import IconButton from '@renderer/ui/IconButton.vue'
import { ordinal } from '@renderer/ui/wording'

withDefaults(defineProps<{ label: string; most?: number }>(), { most: MOST_PLACES })
/** From first place. */
const points = defineModel<number[]>({ required: true })
</script>

<template>
  <div class="places row" role="group" :aria-label="label">
    <slot />
    <label v-for="(_, index) in points" :key="index" class="field">
      <span class="hint">{{ ordinal(index + 1) }}</span>
      <input
        v-model="points[index]"
        type="number"
        step="any"
        :min="-MOST_POINTS"
        :max="MOST_POINTS"
        required
      />
    </label>
    <IconButton
      :icon="Minus"
      label="Remove the last place"
      data-repeats
      :disabled="points.length === 1"
      @click="points.pop()"
    />
    <IconButton
      :icon="Plus"
      label="Add a place"
      data-repeats
      :disabled="points.length >= most"
      @click="points.push(0)"
    />
  </div>
</template>

<style scoped>
.places {
  flex-wrap: wrap;
  align-items: end;
}
</style>
