<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { Event } from '@shared/games/domino/state'
import type { CardId } from '@shared/games/people/cards'
import { onHappening } from '@renderer/table/happenings'
import { useSounds } from '@renderer/ui/sounds'
import { namer, quoted, signed } from '@renderer/ui/wording'
import { cardName, hasPhone } from '../people/match'
import PeopleScene from '../people/PeopleScene.vue'
import { just } from '../people/reveal'
import DominoGrid from './DominoGrid.vue'
import DominoHand from './DominoHand.vue'
import FeaturedCard from './FeaturedCard.vue'
import type { DominoMatch } from './match'
import UsedLinks from './UsedLinks.vue'

const props = defineProps<{ match: DominoMatch }>()
const sound = useSounds()
const root = useTemplateRef('root')
const table = computed(() => props.match.view.table)
const laying = computed(() => (table.value.phase.kind === 'laying' ? table.value.phase : null))
const player = computed(() => namer(props.match.names)(table.value.player))

const cue = computed(() => {
  if (!laying.value) {
    return just(props.match, 'rejected')
      ? `Not accepted. ${player.value}, try again or pass`
      : `${player.value}, pick a card to play beside${hasPhone(table.value.player) ? ', on your phone' : ''}`
  }
  const { anchor, laid, link } = laying.value
  if (link) return `${quoted(link)} says ${player.value}. Is it a link?`
  const [only, ...more] = laid
  if (!only) return `${player.value}, who goes beside ${cardName(anchor.card)}?`
  const cards = more.length > 0 ? `these ${laid.length}` : cardName(only.card)
  return `${player.value}, what links ${cards} to ${cardName(anchor.card)}?`
})

const aside = computed(() => {
  const { phase, cardsLeft, passes, hands } = table.value
  if (phase.kind === 'out') return 'Domino · out of cards'
  if (phase.kind === 'blocked') return 'Domino · everyone passed'
  if (cardsLeft > 0) return `Domino · ${cardsLeft} to draw`
  return passes > 0 ? `${passes} of ${hands.length} passed` : 'Domino · deck empty'
})

const scores = computed(() =>
  table.value.hands.map(({ length }, seat, { length: seats }) => {
    const held = seats > 4 ? String(length) : counted(length, 'card')
    const adjustment = props.match.view.adjustments[seat]
    return {
      seat,
      value: adjustment ? `${held} (${signed(adjustment)})` : held,
      lit: seat === table.value.player,
    }
  }),
)

function inHand(card: CardId): Element | null | undefined {
  return root.value?.querySelector(`[data-held="${card}"]`)
}

onHappening<Event>((events) => events.at(-1)?.type === 'linked' && sound('win'))
</script>

<template>
  <PeopleScene :match="match" :cue="cue" :aside="aside" :scores="scores">
    <div ref="root" class="domino">
      <DominoGrid
        class="grid"
        :table="table"
        :names="match.names"
        :linked="just(match, 'linked')"
        :in-hand="inHand"
      />
      <div class="side">
        <FeaturedCard v-if="!match.finished" :key="table.links.length" :table="table" />
        <UsedLinks :key="`links ${table.links.length}`" :links="table.links" :names="match.names" />
      </div>
      <DominoHand
        v-if="!match.finished"
        :key="table.player"
        class="across"
        :player="at(match.names, table.player)"
        :hand="table.hands[table.player] ?? []"
        :laid="laying?.laid ?? []"
      />
    </div>
  </PeopleScene>
</template>

<style scoped>
.domino {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) max(12.4em, 25%);
  column-gap: 0.6em;
  height: 100%;
  font-size: var(--text-floor);
}

/* A card on its way from the hand passes over the others. */
.grid {
  z-index: 1;
}

.side {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
}

.across {
  grid-column: 1 / -1;
}
</style>
