<script setup lang="ts">
import { computed } from 'vue'
import { BODY_HEIGHT, emsOf } from './columns'

const LARGEST = 11
/** How much of the picture the letters may cover, leaving room for leading and ragged lines. */
const COVERAGE = 0.36

const props = defineProps<{ text: string; width: number }>()
const size = computed(() =>
  Math.min(
    LARGEST,
    props.width / 9,
    Math.sqrt((COVERAGE * props.width * BODY_HEIGHT) / emsOf(props.text)),
  ),
)
</script>

<template>
  <p class="message" dir="auto" :style="{ fontSize: `${size}cqh` }">{{ text }}</p>
</template>

<style scoped>
.message {
  padding: 0 3% 6cqh;
  font-weight: 800;
  line-height: 1.18;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}
</style>
