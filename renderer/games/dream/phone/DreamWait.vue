<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import { counted, listed } from '@shared/base/text'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { figure, namer } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import { numbered } from '../../people/phone/match'
import SeatFigures from '../../people/phone/SeatFigures.vue'
import { wordOr } from '../word'
import type { DreamPhoneMatch } from './match'
import YourCards from './YourCards.vue'

const props = defineProps<{ match: DreamPhoneMatch; awaited: Seat[] }>()

const wording = computed(() => {
  const { phase, dreamer } = props.match.view.table
  const nameOf = namer(props.match.names)
  if (!('word' in phase)) {
    const hint = phase.kind === 'telling' ? 'Listen for the word.' : 'They are picking a card.'
    return { title: `${nameOf(dreamer)} is the Dreamer`, hint }
  }
  const { awaited } = props
  const who = awaited.length > 2 ? counted(awaited.length, 'player') : listed(awaited.map(nameOf))
  const deed = phase.kind === 'voting' ? 'vote' : 'play'
  return {
    title: awaited.length > 0 ? `Waiting for ${who} to ${deed}` : 'The votes are in',
    hint: `${nameOf(dreamer)} said ${wordOr(phase.word, 'the word aloud')}.`,
  }
})

const shown = computed(() => {
  const { onShow, own } = props.match.view
  return numbered(onShow).map(({ card, number }) => ({
    card,
    number,
    tag: card === own?.played ? 'Yours' : card === own?.vote ? 'Your vote' : undefined,
  }))
})
</script>

<template>
  <PhoneTask v-bind="wording">
    <CardList v-if="shown.length > 0" :cards="shown" aria-label="On the table" />
    <YourCards v-if="match.view.own" :own="match.view.own" />
    <SeatFigures
      :title="`First to ${match.view.options.target}`"
      :names="match.names"
      :figures="match.view.totals.map(figure)"
      :own="match.seat"
    />
  </PhoneTask>
</template>
