<script setup lang="ts">
import type { TournamentView } from '@shared/protocol/tournaments'
import BracketDrawing from '@renderer/ui/bracket/BracketDrawing.vue'
import { layOutBracket, type Surface } from '@renderer/ui/bracket/layout'
import { knockoutLengths } from '../series-wording'
import PaperSheet from './PaperSheet.vue'

/** In millimetres: what both A4 and Letter leave, on their side, under the heading. */
const PAPER: Surface = { width: 256, height: 172, sizes: [7, 6, 5, 4.2], captions: 'each' }

const props = defineProps<{ tournament: TournamentView; heading: string }>()
const pages = layOutBracket(props.tournament, PAPER)
</script>

<template>
  <PaperSheet
    v-for="(page, index) in pages"
    :key="index"
    :heading="heading"
    :title="[page.part ?? 'Bracket', knockoutLengths(tournament.setup)].filter(Boolean).join(' · ')"
    landscape
  >
    <BracketDrawing
      :drawing="page"
      :tournament="tournament"
      medium="paper"
      :style="{ fontSize: `${page.size}mm`, marginInline: 'auto' }"
    />
  </PaperSheet>
</template>
