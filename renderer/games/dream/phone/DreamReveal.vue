<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { counted, listed } from '@shared/base/text'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { figure, namer } from '@renderer/ui/wording'
import { faceName } from '../../people/phone/match'
import PhoneCard from '../../people/phone/PhoneCard.vue'
import SeatFigures from '../../people/phone/SeatFigures.vue'
import type { During } from '../match'
import { dreamtCard } from '../reveal'
import { play, type DreamPhoneMatch } from './match'
import YourCards from './YourCards.vue'

const props = defineProps<{ match: DreamPhoneMatch; reveal: During<'revealed'> }>()
const phone = usePhone()
const table = computed(() => props.match.view.table)
const nameOf = computed(() => namer(props.match.names))
const nextDreamer = computed(() => at(table.value.voters, 0))

const OWN_VOTE = {
  right: 'You found it.',
  wrong: 'You missed it.',
  'own-card': 'You chose your own card.',
  none: 'You did not vote.',
}

const wording = computed(() => {
  const { workings, everyoneFoundIt } = props.reveal
  const answer = `It was ${faceName(dreamtCard(table.value, props.reveal).card)}`
  const own = workings.find(({ seat }) => seat === props.match.seat)
  if (!own) return { title: answer }
  const title = `You score ${counted(own.points, 'point')}`
  const drawn = `Your card drew ${counted(own.votesDrawn, 'vote')}.`
  if (own.vote !== null) return { title, hint: `${answer}. ${OWN_VOTE[own.vote]} ${drawn}` }
  return { title, hint: everyoneFoundIt ? 'Everyone found your card.' : drawn }
})

const scores = computed(() =>
  props.reveal.workings.map(({ seat, points }) => {
    const total = figure(at(props.match.view.totals, seat))
    return points > 0 ? `(+${points}) ${total}` : total
  }),
)
</script>

<template>
  <PhoneTask v-bind="wording">
    <SeatFigures
      :title="`First to ${match.view.options.target}`"
      :names="match.names"
      :figures="scores"
      :own="match.seat"
    />
    <template v-for="({ card, player, voters }, place) in reveal.cards" :key="card">
      <p>
        <PlayerToken :name="at(match.names, player)" />
        <b>{{ nameOf(player) }} {{ player === table.dreamer ? 'dreamt of' : 'played' }} this.</b>
        {{ voters.length > 0 ? listed(voters.map(nameOf)) : 'Nobody' }} voted for it.
      </p>
      <PhoneCard :card="card" :number="place + 1" />
    </template>
    <YourCards v-if="match.view.own" :own="match.view.own" />
    <template #actions>
      <button
        v-if="match.seat === nextDreamer"
        type="button"
        class="primary"
        :disabled="phone.busy"
        @click="play({ type: 'move-on' })"
      >
        {{ reveal.targetReached ? 'Show the result' : 'Start my Dream' }}
      </button>
      <p v-else class="hint clipped">
        {{
          reveal.targetReached ? 'The target is reached.' : `Next Dreamer: ${nameOf(nextDreamer)}`
        }}
      </p>
    </template>
  </PhoneTask>
</template>
