<script setup lang="ts">
import { titleOf } from '@shared/games/titles'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { meetingsOf } from '../seating'
import PaperSheet from './PaperSheet.vue'

defineProps<{ tournament: TournamentView; heading: string }>()

function blanksFor({ bestOf }: HeatView): string[] {
  if (!bestOf) return ['Score', 'Place']
  return [...Array.from({ length: bestOf }, (_, game) => `G${game + 1}`), 'Won']
}
</script>

<template>
  <PaperSheet :heading="heading" title="Score slips">
    <div class="slips">
      <article
        v-for="{ heat, names } in meetingsOf(tournament)"
        :key="heat.id"
        :class="{ series: heat.bestOf, long: (heat.bestOf ?? 1) > 3 }"
      >
        <p>
          <bdi>{{ tournament.setup.name }}</bdi> · <bdi>{{ titleOf(tournament.setup.game) }}</bdi>
        </p>
        <h2>
          {{ heat.title }}
          <span
            ><bdi>{{ heat.tableName ?? 'Table ____' }}</bdi></span
          >
        </h2>
        <table>
          <thead>
            <tr>
              <th colspan="2">In turn order</th>
              <th v-for="blank in blanksFor(heat)" :key="blank">{{ blank }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(name, seat) in names" :key="seat">
              <td>{{ seat + 1 }}</td>
              <td class="name">
                <bdi>{{ name }}</bdi> <i v-if="seat === 0">starts</i>
              </td>
              <td v-for="blank in blanksFor(heat)" :key="blank" class="blank" />
            </tr>
          </tbody>
        </table>
        <p>
          <template v-if="heat.bestOf"
            ><b>Best of {{ heat.bestOf }}.</b> For each game write the scores, W for the winner or D
            for a draw.
          </template>
          <template v-if="heat.goOn > 1">The best {{ heat.goOn }} go on.</template>
          Hand this to the referee.
        </p>
      </article>
    </div>
  </PaperSheet>
</template>

<style scoped>
.slips {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  padding-inline-end: 2px;
}

article {
  margin: 0 -1px -1px 0;
  padding: 4mm;
  border: 1px dashed #666;
  overflow-wrap: anywhere;
  break-inside: avoid;
}

h2 {
  display: flex;
  justify-content: space-between;
  gap: 3mm;
  font-size: 12pt;
}

h2 span {
  flex: none;
}

p,
th {
  font-size: 8pt;
  font-weight: 400;
  text-align: start;
}

table {
  width: 100%;
  margin-block: 1.5mm;
  border-collapse: collapse;
}

td {
  height: 9mm;
  overflow-wrap: normal;
}

.name {
  width: 100%;
  padding-inline: 2mm;
  overflow-wrap: anywhere;
}

.blank {
  min-width: 14mm;
  border: 0.3mm solid;
}

.series .blank {
  min-width: 10mm;
}

.long {
  grid-column: 1 / -1;
}
</style>
