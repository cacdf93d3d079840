<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { cardsOf, personAt } from '@shared/games/chainlink/chains'
import type { End } from '@shared/games/chainlink/state'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import type { Laid } from '../people/laid'
import { winnersOf } from '../people/verdict'
import PersonCard from '../people/PersonCard.vue'
import ChainLinks from './ChainLinks.vue'
import type { Layout } from './layout'
import { endNumber, type ChainlinkMatch } from './match'

/** In ems: the least height of a roomy row, and what the owner and the captions take of a row's. */
const ROOMY_ROW = 8.5
const WORDS = { roomy: 5.1, tight: 3.8 }

const props = defineProps<{ match: ChainlinkMatch; index: number; layout: Layout }>()
const table = computed(() => props.match.view.table)
const chain = computed(() => at(table.value.chains, props.index))
const owner = computed(() => props.match.names[chain.value.owner] ?? '')
const roomy = computed(() => props.layout.rowHeight >= ROOMY_ROW)

const featured = computed(() =>
  (props.match.finished ? winnersOf(props.match) : [table.value.player]).includes(
    chain.value.owner,
  ),
)
const justStolen = computed(() => {
  const { latest } = table.value
  return latest?.type === 'stolen' && latest.chain === props.index
})

function cardAt(side: End['side']): Laid {
  const { chains, phase } = table.value
  const end = { chain: props.index, side }
  const laid = { card: personAt(chains, end), number: `End ${endNumber(end)}` }
  if (phase.kind !== 'claimed' || props.match.finished) return laid
  const joined = phase.onto !== null && endNumber(phase.onto) === endNumber(end)
  return { ...laid, tone: joined ? 'lit' : 'dim' }
}
</script>

<template>
  <div
    class="chain"
    role="group"
    :aria-label="`${owner}’s chain of ${cardsOf(chain).length}`"
    :style="{ '--end': `${layout.endWidth}em` }"
  >
    <PersonCard v-bind="cardAt('left')" />
    <div class="middle">
      <p class="owner" :class="{ featured, roomy }">
        <PlayerToken :name="owner" />
        <span class="clipped" dir="auto">{{ owner }}</span>
        <b><CountUp :value="cardsOf(chain).length" /></b>
        <em v-if="justStolen">Stolen!</em>
      </p>
      <ChainLinks
        :links="chain.links"
        :width="layout.middleWidth"
        :largest-portrait="layout.rowHeight - (roomy ? WORDS.roomy : WORDS.tight)"
      />
    </div>
    <PersonCard v-bind="cardAt('right')" />
  </div>
</template>

<style scoped>
.chain {
  display: grid;
  grid-template: 100% / var(--end) minmax(0, 1fr) var(--end);
  height: 100%;
  border-radius: 0.55em;
  background: linear-gradient(var(--felt-raised), var(--felt-raised)) var(--felt);
}

.middle {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.15em;
}

.owner {
  --token: 1.15em;

  display: flex;
  align-items: center;
  align-self: center;
  gap: 0.5em;
  max-width: 94%;
  padding-inline: 0.15em 0.6em;
  border-radius: 1em;
  font-size: 1.15em;
  font-weight: 700;
  transition: background 500ms;
}

.roomy {
  margin-bottom: 0.2em;
  font-size: min(1.7em, var(--text-m));
}

b,
em {
  font-style: normal;
  font-weight: 800;
}

em {
  color: var(--felt-accent);
}

.featured {
  background: var(--attention);
  color: var(--ink);
}

.featured em {
  color: inherit;
}

/* An end's number is wide, and on a narrow card a long name would run under it. */
@container person (width < 13em) and (aspect-ratio >= 0.75) {
  :deep(.person > .face:not(.single) > img) {
    max-height: 1.3em;
  }

  :deep(.person > .face:not(.single) > h3) {
    font-size: 1em;
  }
}
</style>
