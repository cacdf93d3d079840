<script setup lang="ts">
import { computed, watch } from 'vue'
import { counted } from '@shared/base/text'
import type { Event } from '@shared/games/whose-is-it/state'
import { onHappening } from '@renderer/table/happenings'
import FitText from '@renderer/ui/FitText.vue'
import { useCelebration } from '@renderer/ui/show/winner'
import WinnerMoment from '@renderer/ui/show/WinnerMoment.vue'
import { useSounds, type Sound } from '@renderer/ui/sounds'
import { cardName } from '../people/match'
import { useReveal } from '../people/reveal'
import TurningCard from '../people/TurningCard.vue'
import AnswerClock from './AnswerClock.vue'
import AnswerCount from './AnswerCount.vue'
import FourSuspects from './FourSuspects.vue'
import type { WhoseMatch } from './match'
import { votesLanding } from './reveal'
import TopFive from './TopFive.vue'
import { progressOf, verdictOf, whoKnew, WITHDRAWN } from './wording'

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  asked: 'action',
  'time-up': 'challenge',
  'match-finished': 'fanfare',
}

const props = defineProps<{ match: WhoseMatch }>()
const sound = useSounds()
const celebration = useCelebration()
const { stage } = useReveal(() => props.match, votesLanding, sound)

const phase = computed(() => props.match.view.phase)
/** Null until the last vote has landed. */
const told = computed(() =>
  phase.value.kind === 'revealed' && stage.value === null ? phase.value : null,
)
const winners = computed(() => {
  const leaders = phase.value.kind === 'over' ? phase.value.leaders : []
  return leaders.flatMap(({ place, seat }) => (place === 1 && props.match.names[seat]) || [])
})

onHappening<Event>((events) => {
  for (const { type } of events) if (SOUNDS[type]) sound(SOUNDS[type])
  if (events.at(-1)?.type === 'match-finished') celebration.start()
})
watch(stage, () => told.value && sound('win'))
</script>

<template>
  <div class="whose">
    <template v-if="phase.kind === 'ready'">
      <div class="opening">
        <slot name="joining">
          <div class="backs">
            <TurningCard v-for="card in 4" :key="card" />
          </div>
        </slot>
      </div>
      <h2 class="name">Whose Is It?</h2>
      <p class="welcome">
        {{ counted(match.view.length, 'fact') }} about people in this room. Get ready to answer.
      </p>
    </template>

    <template v-else-if="'suspects' in phase">
      <header>
        <p class="progress">{{ progressOf(match.view) }}</p>
        <p v-if="phase.fact" class="label" dir="auto">{{ phase.fact.label }}</p>
        <AnswerClock v-if="phase.kind === 'asking' && !phase.timeUp" :timer="match.timer" />
      </header>
      <h2 :key="phase.suspects.join()" class="fact">
        <FitText :text="phase.fact?.text ?? WITHDRAWN" dir="auto" />
      </h2>
      <FourSuspects
        :key="phase.suspects.join()"
        :suspects="phase.suspects"
        :votes="phase.kind === 'revealed' ? phase.votes : null"
        :landed="stage"
        :owner="told?.owner ?? null"
      />
      <footer role="status">
        <AnswerCount
          v-if="phase.kind === 'asking'"
          :names="match.names"
          :answered="match.view.answered"
          :time-up="phase.timeUp"
        />
        <template v-else-if="told">
          <p class="invitation">
            <FitText :text="`${cardName(told.owner)}, tell us the story!`" />
          </p>
          <p>{{ whoKnew(told) }}{{ told.fooled ? ', so its owner scores 1' : '' }}</p>
        </template>
        <p v-else class="waiting">The room says…</p>
      </footer>
    </template>

    <template v-else>
      <header>
        <h2 class="title" role="status">
          <FitText :text="match.finished ? verdictOf(phase, match.names) : 'The top five'" />
        </h2>
        <p v-if="!match.finished" class="progress">{{ progressOf(match.view) }}</p>
      </header>
      <TopFive :board="phase" :names="match.names" :final="match.finished" />
      <WinnerMoment
        v-if="celebration.isOn.value && winners.length > 0"
        :winners="winners"
        :headline="verdictOf(phase, match.names)"
      />
    </template>
  </div>
</template>

<style scoped>
.whose {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: 100%;
  padding: 1.5cqh calc(3 * var(--u));
}

.opening {
  align-self: center;
  width: min(100%, 142 * var(--u));
  margin-bottom: 3cqh;
}

.backs {
  display: grid;
  grid-template-columns: repeat(4, calc(24 * var(--u)));
  justify-content: center;
  gap: calc(3 * var(--u));
  height: calc(34 * var(--u));
  margin-bottom: 3cqh;
}

.backs > :nth-child(odd) {
  rotate: -5deg;
}

.backs > :nth-child(even) {
  rotate: 4deg;
  translate: 0 2cqh;
}

.name {
  color: var(--felt-accent);
  font-size: var(--text-xl);
  font-weight: 800;
  text-align: center;
}

.welcome {
  margin-bottom: 9cqh;
  font-size: var(--text-m);
  text-align: center;
}

header {
  display: grid;
  flex: none;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: calc(2 * var(--u));
  height: 10cqh;
}

.progress {
  color: var(--felt-muted);
  white-space: nowrap;
}

.label {
  padding: 0.1em 0.8em;
  border-radius: 1em;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 700;
  white-space: nowrap;
}

header:has(.title) {
  grid-template-columns: minmax(0, 1fr) auto;
  height: 14cqh;
}

.title {
  color: var(--felt-accent);
  font-size: calc(8 * var(--u));
  font-weight: 800;
}

.fact {
  --smallest: calc(5.6 * var(--u));
  --lines: 3;

  display: flex;
  flex: none;
  align-items: center;
  min-height: 16cqh;
  font-size: calc(10 * var(--u));
  font-weight: 800;
  text-align: center;
  animation: swell-in 450ms cubic-bezier(0.3, 1.5, 0.5, 1);
}

footer {
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: center;
  height: 14cqh;
  text-align: center;
}

.invitation {
  color: var(--felt-accent);
  font-size: var(--text-l);
  font-weight: 800;
  animation: swell-in 450ms cubic-bezier(0.3, 1.5, 0.5, 1);
}

.waiting {
  font-size: var(--text-l);
  font-weight: 800;
}
</style>
