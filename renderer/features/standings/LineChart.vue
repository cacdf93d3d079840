<script setup lang="ts">
import type { Chart } from 'chart.js'
import { computed, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { listed } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import { pointsText, shortDate } from '@renderer/ui/wording'
import { penFor, type ChartLine } from './pens'

const props = defineProps<{ title: string; dates: string[]; lines: ChartLine[] }>()
const room = useRoom()
const canvas = useTemplateRef('canvas')
const showFigures = ref(false)
let chart: Chart | undefined

const drawn = computed(() =>
  props.lines.map((line, index) => ({ ...line, pen: penFor(index, room.settings.theme) })),
)
const summary = computed(() => {
  const ends = props.lines.map(({ name, values }) => `${name} on ${shown(values.at(-1))}`)
  return `${props.title}. It ends with ${listed(ends)}.`
})

function shown(value: number | null = null): string {
  return value === null ? '–' : pointsText(value)
}

async function draw(): Promise<void> {
  const library = await import('./draw-chart').catch(() => null)
  // With the host away the library cannot be fetched, but the figures are here.
  if (!library) showFigures.value = true
  else if (canvas.value) chart = library.drawChart(canvas.value, props.dates, drawn.value)
}

watch([drawn, () => props.dates], draw, { immediate: true, flush: 'post' })
onUnmounted(() => chart?.destroy())
</script>

<template>
  <div class="stack">
    <div class="plot"><canvas ref="canvas" role="img" :aria-label="summary" /></div>
    <ul v-if="lines.length > 1" class="key" aria-label="Key">
      <li v-for="{ name, pen } in drawn" :key="name" class="row">
        <svg viewBox="-24 -7 48 14" :stroke="pen.colour" :fill="pen.colour" aria-hidden="true">
          <path d="M-24 0h48" :stroke-dasharray="pen.dashes.join(' ')" />
          <path :d="pen.outline" />
        </svg>
        <bdi>{{ name }}</bdi>
      </li>
    </ul>
    <details :open="showFigures" @toggle="showFigures = $event.newState === 'open'">
      <summary class="hint">{{ title }}, in figures</summary>
      <div v-if="showFigures" class="scroller" tabindex="0" role="group" :aria-label="title">
        <table class="figures">
          <thead>
            <tr>
              <th class="words">Date</th>
              <th v-for="{ name } in lines" :key="name">
                <bdi>{{ name }}</bdi>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(date, index) in dates" :key="date">
              <th class="words" scope="row">{{ shortDate(date) }}</th>
              <td v-for="{ name, values } in lines" :key="name">{{ shown(values[index]) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </div>
</template>

<style scoped>
.plot {
  position: relative;
  height: 16rem;
}

.key {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 1rem;
  font-size: 0.9rem;
}

svg {
  flex: none;
  width: 48px;
  stroke-width: 2;
}

.scroller {
  max-height: 20rem;
  overflow: auto;
  font-size: 0.9rem;
  white-space: nowrap;
}
</style>
