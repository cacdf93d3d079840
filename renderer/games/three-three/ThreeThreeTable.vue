<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import { useTable } from '@renderer/table/table'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { useSounds } from '@renderer/ui/sounds'
import { namer, quoted } from '@renderer/ui/wording'
import { within } from '../people/box'
import { cardName } from '../people/match'
import PeopleScene from '../people/PeopleScene.vue'
import PersonCard from '../people/PersonCard.vue'
import PrizeWinner from '../people/PrizeWinner.vue'
import { just, useReveal } from '../people/reveal'
import { scoreOf, useTravel } from '../people/travel'
import { draw, keptCard } from './draw'
import type { ThreeThreeMatch } from './match'
import { placesOf, UNDER_KEPT } from './places'
import SplitSides from './SplitSides.vue'
import { leadOf } from './wording'

const props = defineProps<{ match: ThreeThreeMatch }>()
const root = useTemplateRef('root')
const table = computed(() => props.match.view.table)
const nameOf = computed(() => namer(props.match.names))

const { stage, held, before } = useReveal(() => props.match, draw, useSounds())
const places = computed(() => placesOf(table.value, stage.value))
const kept = computed(() => keptCard(table.value.phase, stage.value))
const miss = computed(() => props.match.happened.find((event) => event.type === 'invalid'))
const drawnFor = computed(() => {
  const { phase } = table.value
  return phase.kind === 'drawn' ? at(props.match.names, phase.asker) : undefined
})

useTravel(root, () => JSON.stringify(places.value.map(({ laid, box }) => [laid.card, box])), {
  to(card) {
    const { phase } = before.value.view.table
    if (just(props.match, 'reshuffled')) return 'discards'
    const isWon = just(props.match, 'laid-out') && phase.kind === 'drawn' && phase.card === card
    return isWon ? scoreOf(root.value, phase.asker) : null
  },
})

const cue = computed(() => {
  const { phase } = table.value
  if (phase.kind === 'open') {
    const call = useTable().phoneSeats.length > 0 ? 'Buzz or shout' : 'Shout'
    if (!miss.value) return `Split them three and three. ${call} “Question!”`
    const count = miss.value.yes === null ? '' : `${miss.value.yes} said yes. `
    return `${count}Not three and three. Who has another question?`
  }
  if (phase.kind === 'close') return 'Too close to call. The referee decides'
  const asker = nameOf.value(phase.asker)
  if (phase.kind === 'asking') {
    if (phase.text) return `${quoted(phase.text)} asks ${asker}`
    const lead = leadOf(phase.taps, nameOf.value)
    return lead ? `${asker} asks, ${lead}` : `${asker} asks. Who would say yes?`
  }
  return kept.value === null
    ? `Three and three! ${asker} keeps…`
    : `${asker} keeps ${cardName(phase.card)}`
})

const scores = computed(() => {
  const { phase, sittingOut } = table.value
  const { totals } = (stage.value === null ? props.match : before.value).view
  return totals.map((total, seat) => ({
    seat,
    value: seat === sittingOut ? `${total}, waits` : total,
    lit: 'asker' in phase && phase.asker === seat,
  }))
})
</script>

<template>
  <PeopleScene
    :match="held"
    :cue="cue"
    :aside="`3:3 · ${counted(table.cardsLeft, 'card')} left`"
    :scores="scores"
  >
    <RaceTimes
      v-if="table.phase.kind === 'close' && !match.finished"
      class="times"
      :style="{ '--taps': table.phase.taps.length }"
      :taps="table.phase.taps"
      :names="match.names"
    />
    <template v-else>
      <SplitSides v-if="drawnFor !== undefined" :asker="stage === null ? undefined : drawnFor" />
      <ul ref="root" :class="{ missed: miss }">
        <li
          v-for="({ laid, box }, index) in places"
          :key="laid.card"
          :data-card="laid.card"
          :class="laid.tone"
          :style="[within(box), { '--index': index }]"
        >
          <PersonCard v-bind="laid" />
        </li>
      </ul>
      <PrizeWinner
        v-if="drawnFor !== undefined && stage === null"
        :name="drawnFor"
        :points="1"
        :style="within(UNDER_KEPT)"
      />
    </template>
  </PeopleScene>
</template>

<style scoped>
.times {
  align-content: space-evenly;
  width: 100%;
  min-height: 70%;
  margin: auto;
  padding: 0.6em 1em;
  border-radius: 0.5em;
  background: var(--felt-raised);
  font-size: clamp(var(--text-m), 36cqh / var(--taps), min(8 * var(--u), 4.6cqw));
}

ul {
  position: absolute;
  inset: 0;
}

li {
  padding: calc(0.35 * var(--text-floor));
  animation: deal 450ms calc(var(--index) * 50ms) ease-out backwards;
}

.lit {
  z-index: 1;
}

.lit > * {
  animation: nod 250ms ease-out;
}

.missed {
  animation: refuse 400ms ease-in-out;
}

/* From the corner that counts the cards left. */
@keyframes deal {
  from {
    opacity: 0;
    transform: translate(40cqw, -50cqh) rotate(25deg) scale(0.3);
  }
}

@keyframes nod {
  40% {
    scale: 1.05;
  }
}

@keyframes refuse {
  20%,
  60% {
    translate: -1.2cqh 0;
  }

  40%,
  80% {
    translate: 1.2cqh 0;
  }
}
</style>
