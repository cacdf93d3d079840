<script setup lang="ts">
import { computed } from 'vue'
import type { Move } from '@shared/games/codemaster/state'
import type { CardId } from '@shared/games/people/cards'
import { useNudge } from '@renderer/table/phone/nudge'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'
import CardList from '../../people/phone/CardList.vue'
import { numbered, type Listed } from '../../people/phone/match'
import LookUp from '../../people/phone/LookUp.vue'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReveal } from '../../people/reveal'
import PickOne from '../../people/phone/PickOne.vue'
import SecretPeek from '../../people/phone/SecretPeek.vue'
import SecretTask from '../../people/phone/SecretTask.vue'
import { revealSteps } from '../reveal'
import ClueList from './ClueList.vue'
import TeamLists from './TeamLists.vue'
import { headingOf, type CodemasterPhoneMatch } from './wording'

const props = defineProps<{ match: CodemasterPhoneMatch }>()
const phone = usePhone()
const play = (move: Move): Promise<boolean> => phone.play(move)

const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage, finish } = useReveal(() => props.match, revealSteps)
const task = computed(() =>
  table.value.waitingFor.some((seat) => seat === props.match.seat) ? phase.value.kind : null,
)
const heading = computed(() => headingOf(props.match, task.value !== null))

const board = computed(() => numbered(table.value.board))
const suspects = computed(() =>
  board.value.filter(({ card }) => !table.value.removed.includes(card)),
)
const only = (spy: CardId): Listed[] => board.value.filter(({ card }) => card === spy)

useNudge(() => task.value !== null)
</script>

<template>
  <LookUp v-if="stage && stage !== 'missed' && !task" @skip="finish" />
  <PeoplePhone v-else :match="match">
    <SecretTask
      v-if="task === 'choosing'"
      v-slot="{ hide }"
      v-bind="heading"
      action="Choose the Spy"
      :cards="board"
    >
      <PickOne
        title="Agree on the Spy"
        :cards="board"
        verb="The Spy is"
        @pick="play({ type: 'choose-spy', card: $event })"
      >
        <button type="button" @click="hide">Hide</button>
      </PickOne>
    </SecretTask>

    <PickOne
      v-else-if="task === 'guessing'"
      v-bind="heading"
      :cards="suspects"
      verb="Guess"
      @pick="play({ type: 'guess', card: $event })"
    >
      <ClueList :clues="table.clues.slice(0, -1)" />
    </PickOne>

    <PhoneTask v-else v-bind="heading">
      <TeamLists v-if="phase.kind === 'arranging'" :teams="table.teams" :names="match.names" />
      <SecretPeek v-if="match.view.own" what="the Spy">
        <CardList :cards="only(match.view.own.spy)" />
      </SecretPeek>
      <template v-if="task === 'clueing'">
        <TurnEntry
          label="Your clue"
          action="Give this clue"
          @enter="play({ type: 'give-clue', word: $event })"
        />
        <button type="button" @click="play({ type: 'give-clue', word: null })">
          I said it aloud
        </button>
      </template>
      <ClueList :clues="table.clues" />
      <CardList :cards="suspects" />
    </PhoneTask>

    <template #finished>
      <template v-if="phase.kind === 'revealed'">
        <h2>The Spy was</h2>
        <CardList :cards="only(phase.spy)" />
        <ClueList :clues="table.clues" />
      </template>
    </template>
  </PeoplePhone>
</template>
