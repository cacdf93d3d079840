<script setup lang="ts">
import { computed, watch } from 'vue'
import { counted } from '@shared/base/text'
import type { Event } from '@shared/games/domino/state'
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import CompareTask from '../../people/phone/CompareTask.vue'
import PassOr from '../../people/phone/PassOr.vue'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReading } from '../../people/phone/reading'
import SeatFigures from '../../people/phone/SeatFigures.vue'
import { useTurn } from '../../people/phone/turn'
import GridMap from './GridMap.vue'
import LayButton from './LayButton.vue'
import LinksUsed from './LinksUsed.vue'
import { play, tilesOf, type DominoPhoneMatch } from './match'
import NameTheLink from './NameTheLink.vue'

const props = defineProps<{ match: DominoPhoneMatch }>()
const table = computed(() => props.match.view.table)
const { hand, myTurn, heading } = useTurn(() => props.match)
const laying = computed(() => (table.value.phase.kind === 'laying' ? table.value.phase : null))
const laid = computed(() => laying.value?.laid.map(({ card }) => card) ?? [])
const tiles = computed(() => tilesOf(table.value))

/** The mover's laid cards are read in their hand, where they can be taken back. */
const others = computed(() =>
  tiles.value
    .filter(({ card }) => !hand.value.includes(card))
    .map(({ card, number, tag }) => ({ card, number, tag })),
)
const held = computed(() =>
  hand.value.map((card) => ({ card, tag: laid.value.includes(card) ? 'Laid' : undefined })),
)

const theirs = useReading(
  'theirs',
  () => others.value.map(({ card }) => card),
  () => laying.value?.anchor.card ?? table.value.anchors.at(-1),
)
/** With no hand to compare, a watcher follows the card that is being laid. */
const mine = useReading(
  'mine',
  () => hand.value,
  () => hand.value[0] ?? laid.value.at(-1),
)

/** Back from naming the link, to lay more or to read. */
const browsing = useTurnDraft('browsing', () => false)
watch(
  () => laid.value.length === 0,
  () => (browsing.value = false),
)

const wording = computed(() => {
  const rejected = (props.match.happened as Event[]).some(({ type }) => type === 'rejected')
  return heading(laying.value?.link, rejected)
})

function backToCards(): void {
  theirs.value = null
  browsing.value = true
}
</script>

<template>
  <PeoplePhone :match="match">
    <NameTheLink
      v-if="myTurn && laying && laid.length > 0 && !browsing"
      :match="match"
      :laying="laying"
      @back="backToCards"
    />
    <CompareTask
      v-else
      v-bind="wording"
      :player="match.names[table.player]"
      :table="others"
      :hand="held"
      :theirs="theirs"
      :mine="mine"
      overview="Grid"
      @theirs="theirs = $event"
      @mine="mine = $event"
    >
      <template #overview="{ read }">
        <GridMap :tiles="tiles" :current="theirs" @tap="read" />
        <LinksUsed :links="table.links" :names="match.names" />
        <SeatFigures
          :title="`${counted(table.cardsLeft, 'card')} to draw`"
          :names="match.names"
          :figures="table.hands.map(({ length }) => `holds ${length}`)"
          :own="match.seat"
        />
      </template>
      <template v-if="myTurn && theirs !== null && mine !== null" #actions>
        <PassOr :cards-left="table.cardsLeft" @pass="play({ type: 'pass' })">
          <template v-if="laid.length > 0" #instead>
            <button type="button" @click="browsing = false">Name the link</button>
          </template>
          <LayButton
            :table="table"
            :beside="theirs"
            :place="hand.indexOf(mine)"
            @laid="browsing = false"
          />
        </PassOr>
      </template>
    </CompareTask>
  </PeoplePhone>
</template>
