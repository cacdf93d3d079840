<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import { figure, namer, ordinal } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import CompareTask from '../../people/phone/CompareTask.vue'
import LinkTask from '../../people/phone/LinkTask.vue'
import { faceName } from '../../people/phone/match'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReading } from '../../people/phone/reading'
import SeatFigures from '../../people/phone/SeatFigures.vue'
import { useTurn } from '../../people/phone/turn'
import ChainList from './ChainList.vue'
import { numberOf, play, type ChainlinkPhoneMatch } from './match'
import OfferButtons from './OfferButtons.vue'

const props = defineProps<{ match: ChainlinkPhoneMatch }>()
const table = computed(() => props.match.view.table)
const { hand, myTurn, heading } = useTurn(() => props.match)
const claim = computed(() => (table.value.phase.kind === 'claimed' ? table.value.phase : null))
const nameOf = computed(() => namer(props.match.names))

/** In the order that they will lie. */
const picked = useTurnDraft<CardId[]>('cards', () => [])
/** Holds the hand against itself, for a new chain, and not against the table. */
const starting = useTurnDraft('starting', () => false)
/** Back from naming the link, to read. */
const browsing = useTurnDraft('browsing', () => false)

/** The open ends come first, since they are what a player has to match. */
const others = computed(() => {
  const ends = table.value.ends.map(({ card }) => card)
  return [...new Set([...ends, ...props.match.view.onShow])]
    .filter((card) => !hand.value.includes(card))
    .map((card) => ({
      card,
      number: numberOf(table.value, card),
      tag: claim.value?.cards.includes(card) ? 'Offer' : undefined,
    }))
})
const held = computed(() =>
  hand.value.map((card) => {
    const place = (claim.value?.cards ?? picked.value).indexOf(card)
    return { card, tag: place < 0 ? undefined : ordinal(place + 1) }
  }),
)

const claimedEnd = computed(() => {
  const onto = claim.value?.onto
  return table.value.ends.find(({ end }) => end.chain === onto?.chain && end.side === onto.side)
})
const reading = useReading(
  'theirs',
  () => others.value.map(({ card }) => card),
  () => claimedEnd.value?.card ?? others.value[0]?.card,
)
const theirs = computed(() => (myTurn.value && starting.value ? null : reading.value))
/** With no hand to compare, a watcher follows the cards on offer. */
const mine = useReading(
  'mine',
  () => hand.value,
  () => hand.value[0] ?? claim.value?.cards.at(-1),
)

const offered = computed(() => [
  ...(claimedEnd.value ? [{ card: claimedEnd.value.card, tag: 'The end' }] : []),
  ...(claim.value?.cards ?? []).map((card) => ({ card })),
])

const wording = computed(() => {
  const { player, latest, ends, chains } = table.value
  const usual = heading(claim.value?.text, latest?.type === 'rejected' && !claim.value)
  if (!myTurn.value) return usual
  const { title } = usual
  const last = picked.value.at(-1)
  if (last !== undefined) return { title, hint: `${faceName(last)} will be an open end.` }
  const open = ends.find(({ card }) => card === theirs.value)
  if (!open) return { title, hint: 'Pick cards that share something.' }
  const { owner } = at(chains, open.end.chain)
  const whose = owner === player ? 'your' : `${nameOf.value(owner)}’s`
  return { title, hint: `${faceName(open.card)} ends ${whose} chain.` }
})

function readTheirs(card: CardId): void {
  reading.value = card
  starting.value = false
}
</script>

<template>
  <PeoplePhone :match="match">
    <LinkTask
      v-if="myTurn && claim && !browsing"
      :said="claim.text"
      back="Read the cards"
      @name="play({ type: 'word-link', text: $event })"
      @back="browsing = true"
    >
      <CardList :cards="offered" />
    </LinkTask>
    <CompareTask
      v-else
      v-bind="wording"
      :table="others"
      :hand="held"
      :theirs="theirs"
      :mine="mine"
      :otherwise="picked[0]"
      overview="Chains"
      @theirs="readTheirs"
      @mine="mine = $event"
    >
      <template v-if="myTurn && !claim" #first>
        <button type="button" class="new" :aria-pressed="theirs === null" @click="starting = true">
          New chain
        </button>
      </template>
      <template #overview="{ read }">
        <ChainList :table="table" :names="match.names" @tap="read" />
        <SeatFigures
          :title="`Scores, with ${counted(table.cardsLeft, 'card')} to draw`"
          :names="match.names"
          :figures="match.view.totals.map(figure)"
          :own="match.seat"
        />
      </template>
      <template v-if="myTurn && mine !== null" #actions>
        <button v-if="claim" type="button" @click="browsing = false">Name the link</button>
        <OfferButtons
          v-else
          v-model="picked"
          :table="table"
          :hand="hand"
          :mine="mine"
          :onto="theirs"
        />
      </template>
    </CompareTask>
  </PeoplePhone>
</template>

<style scoped>
.new {
  flex: none;
  width: 54px;
  height: 54px;
  padding: 0;
  border-style: dashed;
  font-size: 0.8rem;
}
</style>
