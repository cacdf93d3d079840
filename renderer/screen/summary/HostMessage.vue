<script setup lang="ts">
import { computed } from 'vue'
import { BODY_HEIGHT, emsOf } from './columns'

const LARGEST = 13
/** How much of the picture the letters may cover, leaving room for leading and ragged lines. */
const COVERAGE = 0.3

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
  margin: 0 2% 3cqh;
  padding: 5cqh 4%;
  border-radius: 4cqh 4cqh 4cqh 0.6cqh;
  background: var(--card);
  box-shadow: 1.2cqh 1.2cqh var(--attention);
  color: var(--ink);
  font-weight: 800;
  line-height: 1.18;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
  transform-origin: bottom left;
  animation: speak 450ms cubic-bezier(0.3, 1.3, 0.5, 1);
}

@keyframes speak {
  from {
    transform: scale(0.3) rotate(-8deg);
  }
}
</style>
