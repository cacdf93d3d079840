<script setup lang="ts">
import { computed, createApp, type Component } from 'vue'
import { useRoom } from '@renderer/link/room'
import { hasKnockout } from '@shared/tournament/tournament'
import { whereaboutsOf } from '@renderer/ui/bracket/whereabouts'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { print } from '@renderer/ui/print'
import { isolated } from '@renderer/ui/wording'
import PaperBracket from './PaperBracket.vue'
import PaperSeating from './PaperSeating.vue'
import PaperSlips from './PaperSlips.vue'
import PaperStandings from './PaperStandings.vue'

const room = useRoom()
const heading = computed(() =>
  [room.tournament?.setup.name ?? '', room.settings.venueName]
    .filter(Boolean)
    .map(isolated)
    .join(' · '),
)

const heats = computed(() => room.tournament?.heats ?? [])
const hasTables = computed(() => whereaboutsOf(heats.value).size > 0)

async function printOut(paper: Component): Promise<void> {
  const app = createApp(paper, { tournament: room.tournament, heading: heading.value })
  const holder = document.createElement('div')
  app.mount(holder)
  const sheets = document.createElement('div')
  sheets.append(...Array.from(holder.children, (sheet) => sheet.cloneNode(true)))
  app.unmount()
  // Nothing hidden loads a font, and printing does not wait for one.
  await Promise.allSettled([document.fonts.load('1em "Bricolage Condensed"')])
  await print(sheets)
}
</script>

<template>
  <div class="row print-buttons" role="group" aria-label="Print">
    <KeyButton :disabled="!hasKnockout(heats)" @press="printOut(PaperBracket)"
      >Print bracket</KeyButton
    >
    <KeyButton :disabled="!hasTables" @press="printOut(PaperSeating)">Print seating</KeyButton>
    <KeyButton :disabled="!hasTables" @press="printOut(PaperSlips)">Print score slips</KeyButton>
    <KeyButton v-if="room.tournament?.standings.length" @press="printOut(PaperStandings)"
      >Print standings</KeyButton
    >
  </div>
</template>

<style scoped>
.print-buttons {
  flex-wrap: wrap;
}
</style>
