<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { counted, listed } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import type { Move, Options, Secret, View } from '@shared/games/secret-friend/state'
import { usePhone } from '@renderer/link/phone/phone'
import { useNudge } from '@renderer/table/phone/nudge'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { namer } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import EitherOr from '../../people/phone/EitherOr.vue'
import { faceName, numbered, type Listed, type PeoplePhoneMatch } from '../../people/phone/match'
import LookUp from '../../people/phone/LookUp.vue'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReveal } from '../../people/reveal'
import PickOne from '../../people/phone/PickOne.vue'
import SecretPeek from '../../people/phone/SecretPeek.vue'
import SecretTask from '../../people/phone/SecretTask.vue'
import { revealSteps } from '../reveal'
import { answerLine, headingOf } from './wording'

const props = defineProps<{ match: PeoplePhoneMatch<Options, View, Secret> }>()
const phone = usePhone()
const play = (move: Move): Promise<boolean> => phone.play(move)

const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage, finish } = useReveal(() => props.match, revealSteps)
const keeps = computed(() => props.match.seat === table.value.keeper)
const asks = computed(() => 'asker' in phase.value && phase.value.asker === props.match.seat)
const marks = computed(
  () => phase.value.kind === 'marking' && props.match.seat !== null && !keeps.value,
)
const batch = computed(() => ('batch' in phase.value ? phase.value.batch : []))

const board = computed(() => numbered(table.value.board))
const only = (friend: CardId): Listed[] => board.value.filter(({ card }) => card === friend)
const left = computed(() =>
  board.value
    .filter(({ card }) => table.value.left.includes(card))
    .map((one) => (batch.value.includes(one.card) ? { ...one, tag: 'Out' } : one)),
)

useNudge(() => asks.value || (keeps.value && phase.value.kind === 'picking'))
</script>

<template>
  <LookUp v-if="stage && match.finished" @skip="finish" />
  <PeoplePhone v-else :match="match">
    <SecretTask
      v-if="phase.kind === 'picking' && keeps"
      v-slot="{ hide }"
      title="You are the Keeper"
      hint="Keep your screen to yourself."
      action="Pick my secret friend"
      :cards="board"
    >
      <PickOne
        title="Who is your friend?"
        :cards="board"
        verb="My friend is"
        @pick="play({ type: 'pick', card: $event })"
      >
        <button type="button" @click="hide">Hide</button>
      </PickOne>
    </SecretTask>

    <PhoneTask v-else :key="phase.kind" v-bind="headingOf(match)">
      <SecretPeek v-if="match.view.own" what="your friend">
        <CardList :cards="only(match.view.own.friend)" />
      </SecretPeek>
      <TurnEntry
        v-if="asks && phase.kind === 'asking'"
        label="Say it aloud, or type it"
        action="Show it to the table"
        @enter="play({ type: 'word-question', text: $event })"
      />
      <strong>{{ left.length }} on the table</strong>
      <CardList
        :cards="left"
        :chosen="marks ? batch : undefined"
        @tap="play({ type: 'mark', card: $event, out: !batch.includes($event) })"
      />
      <p v-for="(question, index) in table.questions" :key="index" class="hint">
        <PlayerToken :name="at(match.names, question.asker)" /> {{ index + 1 }}.
        {{ answerLine(question, namer(match.names)) }}
      </p>

      <template v-if="keeps && phase.kind === 'asking'" #actions>
        <EitherOr yes="Yes" no="No" @answer="play({ type: 'answer', yes: $event })" />
      </template>
      <template v-else-if="marks || batch.length > 0" #actions>
        <p role="status">Marked: {{ listed(batch.map(faceName)) || 'nobody yet' }}</p>
        <button
          v-if="asks && marks"
          type="button"
          class="primary"
          :disabled="batch.length === 0 || phone.busy"
          @click="play({ type: 'remove', cards: batch })"
        >
          {{ batch.length > 0 ? `Remove ${counted(batch.length, 'card')}` : 'Mark a card first' }}
        </button>
      </template>
    </PhoneTask>

    <template #finished>
      <template v-if="phase.kind === 'revealed'">
        <h2>The friend was</h2>
        <CardList :cards="only(phase.friend)" />
      </template>
    </template>
  </PeoplePhone>
</template>
