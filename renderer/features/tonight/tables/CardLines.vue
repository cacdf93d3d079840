<script setup lang="ts">
import { Crown } from '@lucide/vue'
import { computed } from 'vue'
import { useTonight } from '../tonight'
import type { CardLine } from './card-face'

const COLOURS = ['#ff8a7a', '#6fd3ff', '#ffd65c', '#8be48b', '#c9a2ff', '#ffb0d8', '#7fe3d4']

const props = defineProps<{ lines: CardLine[]; paired: boolean }>()
const tonight = useTonight()

/** A team's name is nobody's, and has no menu. */
const rows = computed(() =>
  props.lines.map((line, seat) => ({
    ...line,
    id: tonight.present.find(({ name }) => name === line.name)?.id,
    initial: Array.from(line.name)[0],
    colour: COLOURS[seat % COLOURS.length],
  })),
)
</script>

<template>
  <ul :class="{ paired }">
    <li v-for="(row, index) in rows" :key="index" :class="{ won: row.won }">
      <component
        :is="row.id ? 'button' : 'span'"
        class="who"
        :title="row.name"
        v-bind="row.id && { type: 'button', 'aria-haspopup': 'dialog' }"
        @click="tonight.chosenId = row.id ?? null"
      >
        <i aria-hidden="true" :data-initial="row.initial" :style="{ background: row.colour }" />
        <bdi class="clipped">{{ row.name }}</bdi>
      </component>
      <Crown v-if="row.won" role="img" aria-label="won" />
      {{ row.figure && ' ' }}
      <b v-if="row.figure">{{ row.figure }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  column-gap: 0.7rem;
}

.paired {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  font-size: 0.92rem;
}

li,
.who {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  min-width: 0;
}

.who {
  flex: 1;
  gap: 0.45rem;
  min-height: 1.5rem;
  padding: 0;
  border: 0;
  border-radius: 0.3rem;
  background: none;
  text-align: start;
}

button {
  cursor: pointer;
}

button:hover bdi {
  text-decoration: underline;
}

i {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.25rem;
  height: 1.25rem;
  border-radius: 50%;
  color: var(--ink);
  font-size: 0.8rem;
  font-style: normal;
  font-weight: 700;
}

i::before {
  content: attr(data-initial);
}

.paired i {
  display: none;
}

.won {
  color: var(--accent);
  font-weight: 700;
}

svg {
  flex: none;
  width: 1em;
  height: 1em;
}

b {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

@media (pointer: coarse) {
  .who {
    min-height: 2.2rem;
  }
}
</style>
