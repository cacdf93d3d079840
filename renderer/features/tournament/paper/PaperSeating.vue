<script setup lang="ts">
import type { TournamentView } from '@shared/protocol/tournaments'
import { meetingsOf, roundInPlay, sittersOf } from '../seating'
import { withLength } from '../series-wording'
import PaperSheet from './PaperSheet.vue'

const props = defineProps<{ tournament: TournamentView; heading: string }>()
const round = roundInPlay(props.tournament) ?? 'Seating'
</script>

<template>
  <PaperSheet :heading="heading" :title="`${round}, by name`">
    <ul class="names">
      <li v-for="({ name, table }, index) in sittersOf(tournament)" :key="index">
        <bdi>{{ name }}</bdi>
        <b>{{ typeof table === 'number' ? `Table ${table}` : table }}</b>
      </li>
    </ul>
  </PaperSheet>
  <PaperSheet :heading="heading" :title="`${round}, by table`">
    <div class="tables">
      <article v-for="{ heat, where, names } in meetingsOf(tournament)" :key="heat.id">
        <h2>{{ where.text }}</h2>
        <p>{{ withLength(heat.title, heat) }}</p>
        <ol>
          <li v-for="(name, seat) in names" :key="seat">
            <bdi>{{ name }}</bdi> <i v-if="seat === 0">starts</i>
          </li>
        </ol>
      </article>
    </div>
  </PaperSheet>
</template>

<style scoped>
.names {
  columns: 2;
  column-gap: 10mm;
  font-size: 12pt;
}

.names li {
  display: flex;
  justify-content: space-between;
  gap: 3mm;
  padding-block: 0.9mm;
  border-bottom: 0.2mm solid #aaa;
  break-inside: avoid;
}

.names b {
  flex: none;
}

bdi {
  overflow-wrap: anywhere;
}

.tables {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 4mm;
}

article {
  padding: 2mm 3mm;
  border: 0.3mm solid;
  border-radius: 2mm;
  break-inside: avoid;
}

h2 {
  font-size: 14pt;
}

p {
  margin-bottom: 1mm;
  font-size: 9pt;
}

ol {
  padding-inline-start: 7mm;
  list-style: decimal;
}
</style>
