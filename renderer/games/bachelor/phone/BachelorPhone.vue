<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import type { Move, Options, View } from '@shared/games/bachelor/state'
import { useNudge } from '@renderer/table/phone/nudge'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { namer } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import { faceName, numbered, type Listed, type PeoplePhoneMatch } from '../../people/phone/match'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import PickOne from '../../people/phone/PickOne.vue'
import { useReveal } from '../../people/reveal'
import { seatInFocus } from '../focus'
import { picking } from '../picking'
import { wordsOf } from '../words'

const props = defineProps<{ match: PeoplePhoneMatch<Options, View> }>()
const phone = usePhone()
const play = (move: Move): Promise<boolean> => phone.play(move)

const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage, before } = useReveal(() => props.match, picking)
const words = computed(() => wordsOf(props.match))
const nameOf = computed(() => namer(props.match.names))
const mover = computed(() => ('seat' in phase.value ? phase.value.seat : table.value.bachelor))
const moves = computed(() => props.match.seat === mover.value)
const handOf = (seat: number): Listed[] => numbered(at(table.value.hands, seat))

const suitors = computed(() =>
  'suitors' in phase.value ? numbered(phase.value.suitors.map(({ card }) => card)) : [],
)

/** The card that is being pitched, or was picked, is shown next to the one in the middle. */
const featured = computed(() => {
  const now = phase.value
  if (now.kind === 'pitching') return now.suitors.at(-1)?.card
  return now.kind === 'settled' && stage.value === null ? now.winner?.card : undefined
})
const others = computed(() => suitors.value.filter(({ card }) => card !== featured.value))

const title = computed(() => {
  const now = phase.value
  const { role, suitor, pair } = words.value
  const who = nameOf.value(mover.value)
  if (now.kind === 'introducing') return `${who} is the ${role}`
  if (now.kind === 'choosing') return `${who} is choosing a ${suitor}`
  if (now.kind === 'pitching') return moves.value ? `Why are they ${pair}?` : `${who} is pitching`
  if (now.kind === 'picking') return `${who} is picking a ${suitor}`
  if (stage.value !== null) return `${who} picks…`
  if (now.kind !== 'settled' || !now.winner) return `No ${suitor} this time`
  const { seat } = now.winner
  return `${seat === props.match.seat ? 'You keep' : `${nameOf.value(seat)} keeps`} the pair`
})

const progress = computed(() => {
  const { seat, view } = stage.value === null ? props.match : before.value
  const turn = `Turn ${table.value.turn} of ${table.value.turns}`
  return seat === null ? turn : `${turn} · cards won: ${at(view.totals, seat)}`
})

useNudge(() => moves.value)
</script>

<template>
  <PeoplePhone :match="match">
    <PickOne
      v-if="moves && phase.kind === 'introducing'"
      :title="`You are the ${words.role}`"
      hint="Who will you be?"
      :cards="handOf(mover)"
      verb="Play as"
      @pick="play({ type: 'introduce', card: $event })"
    />
    <PickOne
      v-else-if="moves && phase.kind === 'choosing'"
      :title="`Choose a ${words.suitor} for ${faceName(phase.card)}`"
      :cards="handOf(mover)"
      verb="Put forward"
      @pick="play({ type: 'put-forward', card: $event })"
    >
      <template #after>
        <h2>The {{ words.role }}</h2>
        <CardList :cards="[{ card: phase.card }]" />
        <h2 v-if="suitors.length > 0">Put forward so far</h2>
        <CardList :cards="suitors" />
      </template>
    </PickOne>
    <PickOne
      v-else-if="moves && phase.kind === 'picking'"
      :title="`Pick the best ${words.suitor} for ${faceName(phase.card)}`"
      :cards="suitors"
      verb="Pick"
      @pick="play({ type: 'pick', card: $event })"
    >
      <template #after>
        <h2>The {{ words.role }}</h2>
        <CardList :cards="[{ card: phase.card }]" />
      </template>
    </PickOne>

    <PhoneTask
      v-else
      :key="match.prompt"
      :title="title"
      :hint="progress"
      :player="match.names[stage === null ? seatInFocus(table) : mover]"
    >
      <!-- Away from the button that played the card, which a double tap would press again. -->
      <button
        v-if="moves && phase.kind === 'pitching'"
        type="button"
        class="primary"
        @click="play({ type: 'end-pitch' })"
      >
        End my pitch
      </button>
      <template v-if="'card' in phase">
        <h2>{{ featured === undefined ? `The ${words.role}` : 'The pair' }}</h2>
        <CardList
          :cards="[{ card: phase.card }, ...suitors.filter(({ card }) => card === featured)]"
        />
        <h2 v-if="others.length > 0">Put forward</h2>
        <CardList :cards="others" />
      </template>
      <template v-if="phase.kind === 'introducing' || phase.kind === 'choosing'">
        <h2>{{ nameOf(mover) }}’s hand</h2>
        <CardList :cards="handOf(mover)" />
      </template>
      <template v-if="match.seat !== null">
        <h2>Your hand</h2>
        <CardList :cards="handOf(match.seat)" />
      </template>
    </PhoneTask>
  </PeoplePhone>
</template>
