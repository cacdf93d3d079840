<script setup lang="ts">
import { computed } from 'vue'
import type { Deck } from '@shared/decks/deck'
import PaperCard from './PaperCard.vue'

/**
 * Three rows upright are 266.7 mm, which is all that Letter has within a printer's quarter-inch
 * margins, with nothing left for marks. Four by two, on their side, fit both Letter and A4.
 */
const COLUMNS = 4
const ROWS = 2

const props = defineProps<{ deck: Deck }>()

const sheets = computed(() => {
  const { people } = props.deck
  const size = COLUMNS * ROWS
  return Array.from({ length: Math.ceil(people.length / size) }, (_, sheet) =>
    people.slice(sheet * size, (sheet + 1) * size),
  )
})
</script>

<template>
  <section
    v-for="(people, sheet) in sheets"
    :key="sheet"
    class="card-sheet"
    :style="{ '--columns': COLUMNS, '--rows': ROWS }"
  >
    <div class="cards">
      <PaperCard v-for="(person, index) in people" :key="index" :person="person" />
      <i
        v-for="cut in COLUMNS + 1"
        :key="`down ${cut}`"
        class="down"
        :style="{ '--cut': cut - 1 }"
      />
      <i
        v-for="cut in ROWS + 1"
        :key="`across ${cut}`"
        class="across"
        :style="{ '--cut': cut - 1 }"
      />
    </div>
    <footer>
      <bdi class="clipped">{{ deck.title }}</bdi>
      <span>
        Sheet {{ sheet + 1 }} of {{ sheets.length }}. Print at 100%, and a card is 63.5 × 88.9 mm.
      </span>
    </footer>
  </section>
</template>

<style>
@page cards {
  size: landscape;
  margin: 6.35mm;
}

.card-bench {
  position: fixed;
  top: 0;
  visibility: hidden;
}
</style>

<style scoped>
.card-sheet {
  --card-width: 63.5mm;
  --card-height: 88.9mm;
  --mark: 4mm;
  --gap: 1mm;
  --line: 0.2mm;

  page: cards;
  width: calc(var(--columns) * var(--card-width));
  margin: auto;
  padding-top: 7mm;
  color: var(--ink);
}

.card-sheet + .card-sheet {
  break-before: page;
}

.cards {
  position: relative;
  display: grid;
  grid-template:
    repeat(var(--rows), var(--card-height)) /
    repeat(var(--columns), var(--card-width));
}

/* Each cut has a mark at both ends. They are borders, since backgrounds are not printed. */
i,
i::before,
i::after {
  content: '';
  position: absolute;
}

.down {
  inset-block: 0;
  left: calc(var(--cut) * var(--card-width) - var(--line) / 2);
}

.down::before,
.down::after {
  height: var(--mark);
  border-left: var(--line) solid black;
}

.down::before {
  bottom: calc(100% + var(--gap));
}

.down::after {
  top: calc(100% + var(--gap));
}

.across {
  inset-inline: 0;
  top: calc(var(--cut) * var(--card-height) - var(--line) / 2);
}

.across::before,
.across::after {
  width: var(--mark);
  border-top: var(--line) solid black;
}

.across::before {
  right: calc(100% + var(--gap));
}

.across::after {
  left: calc(100% + var(--gap));
}

footer {
  display: flex;
  justify-content: space-between;
  gap: 8mm;
  margin-top: 6mm;
  font-size: 8pt;
}

footer span {
  flex: none;
}
</style>
