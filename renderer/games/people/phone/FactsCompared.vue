<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { compared } from '@shared/decks/labels'
import { usePhone } from '@renderer/link/phone/phone'

const SHORT_LABEL = 6

/** People side by side, with a row for each fact that any of them has. */
const props = defineProps<{ cards: CardId[] }>()
const phone = usePhone()

const people = computed(() => props.cards.flatMap((card) => phone.views.faces[card] ?? []))

const rows = computed(() => compared(people.value))
</script>

<template>
  <table :class="{ wordy: rows.some(({ label }) => label.length > SHORT_LABEL) }">
    <thead>
      <tr>
        <td></td>
        <th v-for="({ name }, column) in people" :key="column" scope="col" dir="auto">
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ label, texts, same } in rows" :key="label" :class="{ same }">
        <th scope="row" dir="auto">{{ label }}</th>
        <td v-for="(text, column) in texts" :key="column" dir="auto">{{ text ?? '–' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0;
  border-radius: 0.7rem;
  overflow: hidden;
  background: var(--card);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 35%);
  color: var(--ink);
  font-size: clamp(14px, 4.3vw, 17px);
  overflow-wrap: break-word;
  table-layout: fixed;
}

th,
td {
  padding: 0.1em 0.2em 0.1em 0.4em;
  text-align: start;
  vertical-align: baseline;
}

thead td {
  width: 3.7em;
}

.wordy thead td {
  width: 28%;
}

thead th {
  padding-top: 0.3em;
  font-size: 1.1em;
}

tbody th {
  color: #4d5963;
  font-size: 0.88em;
  font-weight: 400;
}

tbody tr:nth-child(odd) {
  background: rgb(14 24 32 / 7%);
}

.same td {
  background: var(--attention);
  font-weight: 700;
}
</style>
