<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import { useSounds } from '@renderer/ui/sounds'
import { namer } from '@renderer/ui/wording'
import { cardName, hasPhone } from '../people/match'
import PeopleScene from '../people/PeopleScene.vue'
import { useReveal } from '../people/reveal'
import type { LuncheonMatch } from './match'
import { revealSteps } from './reveal'
import RuleCard from './RuleCard.vue'
import ServedRule from './ServedRule.vue'
import SortedGuests from './SortedGuests.vue'
import { guessesInWords, wordingOf } from './wording'

const props = defineProps<{ match: LuncheonMatch }>()
const table = computed(() => props.match.view.table)
const { stage, held } = useReveal(() => props.match, revealSteps, useSounds())

const guests = computed(() =>
  table.value.answers.filter(({ invited }) => invited).map(({ card }) => card),
)

const news = computed(() => {
  const { isIn, isOut } = wordingOf(props.match)
  const event = props.match.happened.at(-1)
  switch (event?.type) {
    case 'answered':
      return `${cardName(event.card)} ${event.invited ? isIn : isOut}.`
    case 'corrected':
      return 'A slip is corrected.'
    case 'judged':
      return 'That is not it.'
    default:
      return ''
  }
})

const task = computed((): string => {
  const { phase, luncheoneer } = table.value
  const nameOf = namer(props.match.names)
  switch (phase.kind) {
    case 'choosing':
      return `${nameOf(luncheoneer)}, ${hasPhone(luncheoneer) ? 'set a secret rule on your phone' : 'think of a secret rule that splits these ten'}`
    case 'asking':
      return `${nameOf(phase.asker)}, pick a person: ${wordingOf(props.match).question}`
    case 'guessing':
      return phase.text
        ? `${nameOf(luncheoneer)}, is that your rule?`
        : `Agree on the rule, and tell ${nameOf(luncheoneer)}`
    case 'revealed':
      return `${nameOf(luncheoneer)}’s rule was…`
  }
})

const movers = computed((): Seat[] => {
  const { phase, luncheoneer } = table.value
  if (phase.kind === 'asking') return [phase.asker]
  return phase.kind === 'guessing' && !phase.text ? [] : [luncheoneer]
})

const aside = computed(() =>
  props.match.finished ? 'Luncheon' : `Luncheon · ${guessesInWords(table.value.guessesLeft)} left`,
)
</script>

<template>
  <PeopleScene :match="held" :cue="`${news} ${task}`.trim()" :movers="movers" :aside="aside">
    <ServedRule
      v-if="stage && table.phase.kind === 'revealed'"
      :rule="stage === 'uncovered' ? table.phase.rule : null"
      :guests="guests"
    />
    <template v-else>
      <SortedGuests :match="match" />
      <RuleCard :match="match" />
    </template>
  </PeopleScene>
</template>
