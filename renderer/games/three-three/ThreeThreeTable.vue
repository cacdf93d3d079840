<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { useTable } from '@renderer/table/table'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { useSounds } from '@renderer/ui/sounds'
import { namer, quoted } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import type { Laid } from '../people/laid'
import { cardName } from '../people/match'
import PeopleScene from '../people/PeopleScene.vue'
import { useDraw } from './draw'
import type { ThreeThreeMatch } from './match'
import { leadOf } from './wording'

const props = defineProps<{ match: ThreeThreeMatch }>()
const sound = useSounds()
const table = computed(() => props.match.view.table)
const nameOf = computed(() => namer(props.match.names))

const hopsLeft = useDraw(
  () => props.match,
  (left) => {
    if (left > 0) sound('tick')
    else if (!props.match.finished) sound('win')
  },
)
/** The last draw ends the match, whose verdict waits for the light to land. */
const shown = computed(() => ({
  ...props.match,
  finished: props.match.finished && !hopsLeft.value,
}))

const cards = computed((): Laid[] => {
  const { board, phase } = table.value
  return board.map((card, index) => {
    const laid = { card, number: index + 1 }
    if (!('yes' in phase)) return laid
    const saidYes = phase.yes.includes(card)
    if (phase.kind === 'asking') return saidYes ? { ...laid, tag: 'Yes', tone: 'lit' } : laid
    if (!saidYes) return { ...laid, tone: 'dim' }
    if (hopsLeft.value === 0 && card === phase.card) return { ...laid, tag: 'Kept', tone: 'good' }
    const lit =
      hopsLeft.value > 0 &&
      phase.yes.at((phase.yes.indexOf(phase.card) - hopsLeft.value) % 3) === card
    return { ...laid, tag: 'Yes', tone: lit ? 'lit' : undefined }
  })
})

const cue = computed(() => {
  const { phase } = table.value
  if (phase.kind === 'open') {
    const missed = props.match.happened.some(({ type }) => type === 'invalid')
    const call = useTable().phoneSeats.length > 0 ? 'Buzz or shout' : 'Shout'
    return missed
      ? 'Not three and three. Who has another question?'
      : `Split them three and three. ${call} “Question!”`
  }
  if (phase.kind === 'close') return 'Too close to call. The referee decides'
  const asker = nameOf.value(phase.asker)
  if (phase.kind === 'asking') {
    if (phase.text) return `${quoted(phase.text)} asks ${asker}`
    const lead = leadOf(phase.taps, nameOf.value)
    return lead ? `${asker} asks, ${lead}` : `${asker} asks. Who would say yes?`
  }
  return hopsLeft.value > 0
    ? `Three and three! ${asker} keeps…`
    : `${asker} keeps ${cardName(phase.card)}`
})

const scores = computed(() => {
  const { phase, sittingOut } = table.value
  return props.match.view.totals.map((total, seat) => ({
    seat,
    value: seat === sittingOut ? `${total}, waits` : total,
    lit: 'asker' in phase && phase.asker === seat,
  }))
})
</script>

<template>
  <PeopleScene
    :match="shown"
    :cue="cue"
    :aside="`3:3 · ${counted(table.cardsLeft, 'card')} left`"
    :scores="scores"
  >
    <RaceTimes
      v-if="table.phase.kind === 'close' && !match.finished"
      class="times"
      :taps="table.phase.taps"
      :names="match.names"
    />
    <CardBoard v-else :cards="cards" :columns="3" />
  </PeopleScene>
</template>

<style scoped>
.times {
  max-width: 100%;
  margin: auto;
  padding: 0.6em 1em;
  border-radius: 0.5em;
  background: var(--felt-raised);
  font-size: var(--text-m);
}
</style>
