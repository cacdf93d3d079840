<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import { cardsOf } from '@shared/games/chainlink/chains'
import { namer } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import type { Laid } from '../people/laid'
import { useSizeInEms } from '../people/measure'
import PeopleScene from '../people/PeopleScene.vue'
import BareChain from './BareChain.vue'
import ChainRow from './ChainRow.vue'
import { GAP, layOut } from './layout'
import type { ChainlinkMatch } from './match'
import { pagesOf, usePage } from './pages'
import StolenChain from './StolenChain.vue'
import { cueOf } from './wording'

/** Past this the score strip gives its room to another chain. Each chain carries its own length. */
const MOST_CHAINS_WITH_STRIP = 3

const props = defineProps<{ match: ChainlinkMatch }>()
const table = computed(() => props.match.view.table)
const size = useSizeInEms(useTemplateRef<HTMLElement>('box'))

const hand = computed((): Laid[] => {
  const { hands, player, phase } = table.value
  if (props.match.finished) return []
  const open = hands?.[player]
  if (phase.kind !== 'claimed') return (open ?? []).map((card, n) => ({ card, number: n + 1 }))
  const numbered = open ?? phase.cards
  return phase.cards.map((card) => ({ card, number: numbered.indexOf(card) + 1, tone: 'lit' }))
})

/** Each player's chains lie together, and at the end the longest are the ones left on show. */
const order = computed(() => {
  const { chains } = table.value
  const rank = (index: number): number =>
    props.match.finished ? -cardsOf(at(chains, index)).length : at(chains, index).owner
  return [...chains.keys()].sort((a, b) => rank(a) - rank(b))
})

/** With no chain to look at, the people who may become the first take its room. */
const isOpening = computed(() => order.value.length === 0 && table.value.phase.kind === 'claimed')

const layout = computed(() => layOut(size, hand.value.length, order.value.length))
const shownHand = usePage(() => pagesOf(hand.value, layout.value.cardsAtOnce))
const shownChains = usePage(() => {
  const { phase } = table.value
  const pages = pagesOf(order.value, layout.value.chainsAtOnce)
  if (props.match.finished) return pages.slice(0, 1)
  const onto = phase.kind === 'claimed' ? phase.onto : null
  return onto ? pages.filter((page) => page.includes(onto.chain)) : pages
})

const aside = computed(() => {
  const { lastTurns, cardsLeft } = table.value
  const left = lastTurns
    ? `Last lap: ${counted(lastTurns, 'turn')}`
    : `${counted(cardsLeft, 'card')} left`
  const part = (shown: unknown[], all: unknown[], noun: string): string[] =>
    shown.length < all.length ? [`${shown.length} of ${all.length} ${noun}`] : []
  const parts = [
    ...part(shownChains.value, order.value, 'chains'),
    ...part(shownHand.value, hand.value, 'in hand'),
  ]
  return `${parts.length > 1 ? 'In pages' : (parts[0] ?? 'Chainlink')} · ${left}`
})

const scores = computed(() =>
  props.match.finished || order.value.length <= MOST_CHAINS_WITH_STRIP
    ? props.match.view.totals.map((value, seat) => ({
        seat,
        value,
        lit: seat === table.value.player,
      }))
    : undefined,
)
</script>

<template>
  <PeopleScene
    :match="match"
    :cue="cueOf(table, namer(match.names))"
    :aside="aside"
    :scores="scores"
  >
    <div
      ref="box"
      class="chainlink"
      :style="{ '--gap': `${GAP}em`, '--row': `${layout.rowHeight}em` }"
    >
      <div class="chains">
        <TransitionGroup v-if="order.length > 0" tag="ul" class="rows" aria-label="Chains">
          <li v-for="index in shownChains" :key="index">
            <ChainRow :match="match" :index="index" :layout="layout" />
          </li>
        </TransitionGroup>
        <p v-else class="empty">
          <BareChain />
          <b v-if="isOpening">The first chain?</b>
          <b v-else>No chains{{ match.finished ? '' : ' yet' }}</b>
          <BareChain />
          <span v-if="!isOpening">Two or more people with something in common make one.</span>
        </p>
        <StolenChain :match="match" :width="size.width" :height="layout.chainsHeight" />
      </div>

      <section
        v-if="hand.length > 0"
        aria-label="Hand"
        :style="{ height: isOpening ? '80%' : `${layout.handHeight}em` }"
      >
        <CardBoard
          :cards="shownHand"
          :columns="layout.handColumns"
          :rows="layout.handRows"
          :style="{ '--gap': `${GAP}em` }"
        />
      </section>
      <ol v-else-if="!match.finished" class="backs" aria-label="Closed hand">
        <li v-for="number in table.handSizes[table.player]" :key="number">{{ number }}</li>
      </ol>
    </div>
  </PeopleScene>
</template>

<style scoped>
.chainlink {
  display: flex;
  flex-direction: column;
  gap: calc(2 * var(--gap));
  height: 100%;
  font-size: var(--text-floor);
}

.chains {
  position: relative;
  flex: 1;
  min-height: 0;
}

.rows {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: var(--gap);
  height: 100%;
}

.rows > li {
  flex: 0 1 var(--row);
  min-height: 0;
}

.empty {
  --gauge: 1.6em;

  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-content: center;
  align-items: center;
  column-gap: 1em;
  height: 100%;
  color: var(--felt-muted);
  font-size: var(--text-s);
  text-align: center;
}

.empty span {
  grid-column: 1 / -1;
}

.empty b {
  color: var(--felt-accent);
  font-size: var(--text-l);
}

.backs {
  display: flex;
  justify-content: center;
  gap: var(--gap);
}

.backs li {
  flex: 0 1 4em;
  min-width: 0;
  border: 0.1em solid var(--card);
  border-radius: 0.4em;
  background: var(--ink);
  color: var(--card);
  font-weight: 800;
  line-height: 2.6em;
  text-align: center;
}

.v-move,
.v-enter-active {
  transition:
    transform 600ms ease-in-out,
    opacity 600ms;
}

.v-enter-from {
  opacity: 0;
  transform: scale(0.9);
}

.v-leave-active {
  display: none;
}
</style>
