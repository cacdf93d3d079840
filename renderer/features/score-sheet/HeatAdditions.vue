<script setup lang="ts">
import { computed } from 'vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { bringIn, leftOut, type HeatSide, type LineUp } from './line-up'
import { usePad } from './open-pad'

const props = defineProps<{ lineUp: LineUp }>()
const { pad, removed, unlocked } = usePad()

const missing = computed(() => leftOut(props.lineUp, pad.value))

/** Whoever was last taken off gets their scores back too. */
function putBack(side: HeatSide): void {
  if (removed.value?.what === side.name) removed.value.putBack()
  else bringIn(props.lineUp, pad.value, side)
  removed.value = null
}
</script>

<template>
  <KeyButton v-for="side in missing" :key="side.name" @press="putBack(side)">
    Put back <bdi>{{ side.name }}</bdi>
  </KeyButton>
  <KeyButton @press="unlocked = true">Change the sides</KeyButton>
</template>
