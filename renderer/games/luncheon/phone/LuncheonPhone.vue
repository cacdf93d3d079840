<script setup lang="ts">
import { computed, watch } from 'vue'
import { useNudge } from '@renderer/table/phone/nudge'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'
import { namer, quoted } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import { useCover } from '../../people/phone/cover'
import EitherOr from '../../people/phone/EitherOr.vue'
import { faceName, numbered } from '../../people/phone/match'
import LookUp from '../../people/phone/LookUp.vue'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReveal } from '../../people/reveal'
import PickOne from '../../people/phone/PickOne.vue'
import SecretPeek from '../../people/phone/SecretPeek.vue'
import { guessesInWords, wordingOf } from '../wording'
import { revealSteps } from '../reveal'
import CorrectionTask from './CorrectionTask.vue'
import { play, type LuncheonPhoneMatch } from './match'
import RuleTask from './RuleTask.vue'
import SortedLists from './SortedLists.vue'

const props = defineProps<{ match: LuncheonPhoneMatch }>()
const correcting = useCover()

const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage, finish } = useReveal(() => props.match, revealSteps)
const wording = computed(() => wordingOf(props.match))
const hosts = computed(() => props.match.seat === table.value.luncheoneer)
const guesses = computed(() => props.match.seat !== null && !hosts.value)
const mayGuessEarly = computed(
  () => guesses.value && phase.value.kind === 'asking' && props.match.view.options.earlyGuess,
)

watch(
  () => phase.value.kind,
  () => (correcting.value = false),
)

const unasked = computed(() =>
  numbered(table.value.board).filter(
    ({ card }) => !table.value.answers.some((answer) => answer.card === card),
  ),
)

const title = computed(() => {
  const now = phase.value
  const nameOf = namer(props.match.names)
  if (now.kind === 'asking') return `${nameOf(now.asker)} is picking a person`
  if (now.kind !== 'guessing') return `${nameOf(table.value.luncheoneer)} is thinking of a rule`
  if (hosts.value) return now.text ? 'Is that your rule?' : 'Hear the guess, and judge it'
  if (now.text) return `${nameOf(table.value.luncheoneer)} is judging the guess`
  return guesses.value ? 'Agree on the rule' : 'The table is guessing the rule'
})

const hint = computed(() => {
  const { count, answers, guessesLeft } = table.value
  const now = phase.value
  if (count === null) return undefined
  if (now.kind === 'guessing' && now.text) return quoted(now.text)
  const { isIn, isOut } = wording.value
  const latest = now.kind === 'asking' ? answers.at(-1) : undefined
  const news = latest ? `${faceName(latest.card)} ${latest.invited ? isIn : isOut}. ` : ''
  const left = now.kind === 'guessing' ? ` ${guessesInWords(guessesLeft)} left.` : ''
  return `${news}${wording.value.count(count)}.${left}`
})

useNudge(() =>
  phase.value.kind === 'asking' ? phase.value.asker === props.match.seat : hosts.value,
)
</script>

<template>
  <LookUp v-if="stage" @skip="finish" />
  <PeoplePhone v-else :match="match">
    <RuleTask v-if="hosts && phase.kind === 'choosing'" :match="match" />
    <CorrectionTask
      v-else-if="correcting && match.view.own"
      :match="match"
      :list="match.view.own"
      @close="correcting = false"
    />

    <PickOne
      v-else-if="phase.kind === 'asking' && phase.asker === match.seat"
      :title="`Pick a person: ${wording.question}`"
      :hint="hint"
      :cards="unasked"
      verb="Ask about"
      @pick="play({ type: 'ask', card: $event })"
    >
      <button v-if="mayGuessEarly" type="button" @click="play({ type: 'guess-early' })">
        Guess the rule now
      </button>
      <template #after><SortedLists :match="match" /></template>
    </PickOne>

    <PhoneTask v-else :key="phase.kind" :title="title" :hint="hint">
      <SecretPeek v-if="match.view.own" what="your rule">
        <h2 dir="auto">{{ match.view.own.rule }}</h2>
        <button type="button" @click="correcting = true">Check who fits, or correct a slip</button>
      </SecretPeek>
      <button v-if="mayGuessEarly" type="button" @click="play({ type: 'guess-early' })">
        Guess the rule now
      </button>
      <template v-if="guesses && phase.kind === 'guessing'">
        <TurnEntry
          label="Say the guess aloud, or type it"
          action="Show it to the table"
          @enter="play({ type: 'word-guess', text: $event })"
        />
        <button v-if="phase.early" type="button" @click="play({ type: 'keep-asking' })">
          Go back to asking
        </button>
      </template>
      <p v-for="(text, index) in table.wrongGuesses" :key="index" class="hint">
        Wrong: {{ text ? quoted(text) : 'a spoken guess' }}
      </p>
      <SortedLists :match="match" />
      <strong v-if="table.answers.length > 0 && unasked.length > 0">Not asked about yet</strong>
      <CardList :cards="unasked" />

      <template v-if="hosts && phase.kind === 'guessing'" #actions>
        <EitherOr
          :about="phase.text"
          yes="Right"
          no="Wrong"
          @answer="play({ type: 'judge', right: $event })"
        />
      </template>
    </PhoneTask>

    <template #finished>
      <template v-if="phase.kind === 'revealed'">
        <h2>The rule was {{ quoted(phase.rule) }}</h2>
        <SortedLists :match="match" />
      </template>
    </template>
  </PeoplePhone>
</template>
