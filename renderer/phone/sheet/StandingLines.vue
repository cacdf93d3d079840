<script setup lang="ts">
import { computed } from 'vue'
import type { LineStanding } from '@shared/score-sheets/reading'
import { tokenHolder } from '@shared/score-sheets/live-sheet'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { figure, ordinal } from '@renderer/ui/wording'
import { lineName } from './cells'

const props = defineProps<{ lines: LineStanding[] }>()

const rank = ({ place }: LineStanding): number => place ?? props.lines.length + 1
const bestFirst = computed(() => [...props.lines].sort((a, b) => rank(a) - rank(b)))
</script>

<template>
  <ol>
    <li v-for="line in bestFirst" :key="line.key">
      <b>{{ line.place ? ordinal(line.place) : '–' }}</b>
      {{ ' ' }}
      <span><PlayerToken :name="tokenHolder(line)" inline />{{ lineName(line) }}</span>
      {{ ' ' }}
      <b v-if="line.total !== null">{{ figure(line.total) }}</b>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(2.2em, auto) minmax(0, 1fr) auto;
  gap: 0.4em;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
</style>
