<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import { useSounds } from '@renderer/ui/sounds'
import { namer } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import FallAway from '../people/FallAway.vue'
import type { Laid } from '../people/laid'
import PeopleScene from '../people/PeopleScene.vue'
import PersonCard from '../people/PersonCard.vue'
import { just, useReveal } from '../people/reveal'
import RubberStamp from '../people/RubberStamp.vue'
import UnmaskedCard from '../people/UnmaskedCard.vue'
import { cueOf, moversOf } from './cue'
import KeeperSign from './KeeperSign.vue'
import { numberOf, type SecretFriendMatch } from './match'
import QuestionList from './QuestionList.vue'
import { revealSteps } from './reveal'

/** By the number of cards left, so that they grow as the board thins out. */
const COLUMNS = [1, 1, 2, 3, 2, 3, 3, 4, 4, 3, 4, 4, 4]

const props = defineProps<{ match: SecretFriendMatch }>()
const { stage, held, before } = useReveal(() => props.match, revealSteps, useSounds())

/** Cards stay where they were until they have fallen. */
const table = computed(() => (stage.value === 'clearing' ? before.value : props.match).view.table)
const phase = computed(() => table.value.phase)
const columns = computed(() => COLUMNS[table.value.left.length] ?? 4)
const keeper = computed(() => namer(props.match.names)(table.value.keeper))

const cards = computed((): Laid[] =>
  table.value.left.map((card) => {
    const laid = { card, number: numberOf(table.value, card) }
    if (held.value.finished || !('batch' in phase.value)) return laid
    return phase.value.batch.includes(card) ? { ...laid, tag: 'Out', tone: 'bad' } : laid
  }),
)

const questions = computed(() => [
  ...table.value.questions,
  ...('batch' in phase.value ? [phase.value] : []),
])

function falls({ tone }: Laid): boolean {
  return stage.value === 'clearing' && (tone === 'bad' || props.match.finished)
}

function story(won: boolean): string {
  const asked = table.value.questions.length
  return won
    ? `The last one left, after ${counted(asked, 'question')}`
    : `Removed after question ${asked}, with ${counted(table.value.left.length, 'other')} left`
}
</script>

<template>
  <PeopleScene
    :match="held"
    :cue="cueOf(match)"
    :movers="moversOf(match)"
    :aside="match.finished ? 'Secret Friend' : `Secret Friend · ${table.left.length} left`"
  >
    <UnmaskedCard
      v-if="phase.kind === 'revealed'"
      :card="phase.friend"
      :number="numberOf(table, phase.friend)"
      :face-up="stage !== 'face-down'"
      :lead="`${keeper}’s secret friend was`"
      :story="story(phase.won)"
    />
    <div v-else class="layout">
      <div class="people" :class="[phase.kind, { few: cards.length <= columns }]">
        <CardBoard v-slot="{ laid }" :cards="cards" :columns="columns">
          <FallAway :falls="falls(laid)" :order="numberOf(table, laid.card)">
            <PersonCard v-bind="laid" :class="{ marked: laid.tone === 'bad' }" />
          </FallAway>
        </CardBoard>
        <RubberStamp v-if="just(match, 'friend-safe')" class="safe" word="Safe!" good />
      </div>
      <div v-for="along in ['side', 'foot'] as const" :key="along" :class="`at-${along}`">
        <KeeperSign
          v-if="along === 'side'"
          :name="at(match.names, table.keeper)"
          :has-picked="phase.kind !== 'picking'"
        />
        <QuestionList
          :key="questions.length"
          :questions="questions"
          :names="match.names"
          :along="along"
        />
      </div>
    </div>
  </PeopleScene>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: minmax(0, 1fr) 5.3em / minmax(0, 1fr);
  gap: 0.6em;
  height: 100%;
  font-size: var(--text-floor);
}

.at-side {
  display: none;
}

.at-foot {
  display: grid;
  grid-template: 100% / 100%;
}

/* Only a wide screen has room for the questions beside twelve cards and all their facts. */
@container (aspect-ratio > 1.7) {
  .layout {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 15em;
    gap: 0.9em;
  }

  .at-side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    gap: 0.6em;
  }

  .at-foot {
    display: none;
  }
}

.people {
  position: relative;
}

.few {
  align-self: center;
  height: min(100%, 56cqw);
}

.safe {
  font-size: calc(18 * var(--u));
}

.people .marked {
  background: #ffdcd5;
}

.suspense .person:not(.marked) {
  scale: 0.88;
  transition: scale 400ms;
}

.suspense .marked {
  animation: tremble 220ms ease-in-out 14 alternate;
}

@keyframes tremble {
  from {
    rotate: -1.2deg;
  }

  to {
    rotate: 1.2deg;
  }
}
</style>
