<script setup lang="ts">
import { computed } from 'vue'
import PersonCard from '../people/PersonCard.vue'
import RubberStamp from '../people/RubberStamp.vue'
import type { LuncheonMatch } from './match'
import { seating, type Side } from './seating'
import { wordingOf } from './wording'

const TONES = { in: 'good', waiting: undefined, out: 'bad' } as const

const props = defineProps<{ match: LuncheonMatch }>()
const seated = computed(() => seating(props.match.view.table))
const latest = computed(() => props.match.happened.find((event) => event.type === 'answered'))

const titles = computed((): Record<Side, string> => {
  const { yes, no } = wordingOf(props.match)
  return { in: yes, waiting: 'To ask', out: no }
})
</script>

<template>
  <div class="sorted" :style="{ '--columns': seated.columns }">
    <div
      v-for="{ side, size, left, width } in seated.groups"
      :key="side"
      class="group"
      :class="side"
      :style="{ '--left': left, '--width': width }"
    >
      <h3 class="clipped">
        {{ titles[side] }}<span :class="{ tight: width < 2 }">: {{ size }}</span>
      </h3>
    </div>
    <ul>
      <li
        v-for="{ card, number, side, left, row } in seated.places"
        :key="card"
        :aria-label="titles[side]"
        :class="{ travels: card === latest?.card }"
        :style="{ '--left': left, '--row': row }"
      >
        <PersonCard :card="card" :number="number" :tone="TONES[side]" />
        <RubberStamp
          v-if="card === latest?.card"
          :word="titles[side]"
          :good="side === 'in'"
          class="answer"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.sorted {
  --column: calc(100% / var(--columns));
  --heading: 2.1em;
  --row-height: calc((100% - var(--heading) - 0.15em) / 2);

  position: relative;
  flex: 1;
  /* The scene's margins are what lets a sixth of the width hold a line for each fact. */
  margin-inline: calc(-1.7 * var(--u));
  font-size: var(--text-floor);
}

.group {
  position: absolute;
  left: calc(var(--left) * var(--column));
  width: calc(var(--width) * var(--column));
  height: 100%;
  overflow: hidden;
  border-radius: 0.7em;
  animation: fade-in 550ms;
}

h3 {
  font-size: clamp(1em, 2.1cqw, 1.35em);
  line-height: calc(var(--text-floor) * 1.85);
  text-align: center;
}

.waiting h3 {
  color: var(--felt-muted);
}

/* A tablecloth. */
.in {
  --check: rgb(60 207 126 / 24%) 0 1em, transparent 1em 2em;

  background:
    repeating-linear-gradient(0deg, var(--check)), repeating-linear-gradient(90deg, var(--check));
}

.in h3 {
  background: #0c6b3a;
  color: white;
}

.out {
  background: rgb(242 89 75 / 20%);
}

.out h3 {
  background: #9c2119;
  color: white;
}

li {
  position: absolute;
  top: var(--heading);
  width: var(--column);
  height: var(--row-height);
  padding: 0.3em 0.24em;
  transform: translate(calc(var(--left) * 100%), calc(var(--row) * 100%));
  transition: transform 450ms ease-in-out;
}

.travels {
  z-index: 1;
  transition: transform 750ms 150ms ease-in-out;
}

.travels .person {
  animation: hop 950ms ease-in-out;
}

.answer {
  font-size: var(--text-l);
}

/* Beside the panel on a 4:3 display. */
@container (aspect-ratio < 1.1) {
  .tight {
    display: none;
  }
}

@keyframes hop {
  25%,
  65% {
    transform: translateY(-2cqh) scale(1.22) rotate(-4deg);
  }
}
</style>
