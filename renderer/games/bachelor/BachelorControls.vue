<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { onDevice } from '@renderer/link/token'
import NextButton from '@renderer/table/panel/NextButton.vue'
import { namer } from '@renderer/ui/wording'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices } from '../people/choices'
import OnTheirPhone from '../people/OnTheirPhone.vue'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import { useReveal } from '../people/reveal'
import { seatInFocus } from './focus'
import { play, type BachelorMatch } from './match'
import { picking } from './picking'
import { cueOf } from './wording'
import { wordsOf } from './words'

const props = defineProps<{ match: BachelorMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const nameOf = computed(() => namer(props.match.names))
const { stage } = useReveal(() => props.match, picking)
const timed = computed(() => props.match.view.options.pitchSeconds !== null)

const afterPitch = computed(() => {
  if (phase.value.kind !== 'pitching') return undefined
  const { rivals, bachelor } = table.value
  const next = rivals[rivals.indexOf(phase.value.seat) + 1]
  return next === undefined
    ? `Then ${nameOf.value(bachelor)} picks`
    : `Then ${nameOf.value(next)} chooses`
})
</script>

<template>
  <PeoplePanel :match="match" :revealing="stage !== null" :timed="timed">
    <PlayerPrompt :player="match.names[stage === null ? seatInFocus(table) : table.bachelor]">{{
      cueOf(match, stage !== null)
    }}</PlayerPrompt>
    <OnTheirPhone v-if="phase.kind !== 'settled'" :seats="[seatInFocus(table)]" />
    <ChoiceButtons
      v-if="phase.kind === 'introducing'"
      :choices="cardChoices(at(table.hands, table.bachelor))"
      primary
      @pick="play({ type: 'introduce', card: $event })"
    />
    <ChoiceButtons
      v-else-if="phase.kind === 'choosing'"
      :choices="cardChoices(at(table.hands, phase.seat))"
      primary
      @pick="play({ type: 'put-forward', card: $event })"
    />
    <ChoiceButtons
      v-else-if="phase.kind === 'picking'"
      :choices="cardChoices(phase.suitors.map(({ card }) => card))"
      primary
      @pick="play({ type: 'pick', card: $event })"
    />
    <p v-else-if="phase.kind === 'pitching' && timed && match.timer.frozen" class="warning">
      The timer is paused. {{ onDevice ? '' : 'Press P to run it.' }}
    </p>

    <template #next>
      <NextButton
        v-if="phase.kind === 'pitching'"
        :detail="afterPitch"
        @step="play({ type: 'end-pitch' })"
      >
        End the pitch
      </NextButton>
      <template v-else-if="phase.kind === 'settled'">
        <NextButton v-if="table.turn === table.turns" @step="play({ type: 'next-turn' })">
          Show the result
        </NextButton>
        <NextButton
          v-else
          :detail="nameOf(at(table.rivals, 0))"
          @step="play({ type: 'next-turn' })"
        >
          Next {{ wordsOf(match).role }}
        </NextButton>
      </template>
    </template>
  </PeoplePanel>
</template>
