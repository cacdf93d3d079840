<script setup lang="ts">
import { computed, watch } from 'vue'
import { counted } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import type { View } from '@shared/games/whose-is-it/state'
import type { PhoneMatch } from '@shared/protocol/phone-messages'
import { usePhone } from '@renderer/link/phone/phone'
import { useNudge } from '@renderer/table/phone/nudge'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { useCountdown } from '@renderer/ui/countdown'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated } from '@renderer/ui/wording'
import LookUp from '../../people/phone/LookUp.vue'
import { faceName } from '../../people/phone/match'
import { useReveal } from '../../people/reveal'
import { votesLanding } from '../reveal'
import { verdictOf, whoKnew, WITHDRAWN } from '../wording'
import SuspectButtons from './SuspectButtons.vue'

const props = defineProps<{ match: PhoneMatch<View> }>()
const phone = usePhone()
const { seconds, start } = useCountdown()
const { stage, finish } = useReveal(() => props.match, votesLanding)

const phase = computed(() => props.match.view.phase)
const own = computed(() => props.match.view.own)
const mayAnswer = computed(
  () => own.value !== null && phase.value.kind === 'asking' && !phase.value.timeUp,
)
const score = computed(() => {
  const who = props.match.team ? 'Your team has' : 'You have'
  return own.value ? `${who} ${counted(own.value.total, 'point')}.` : ''
})

const heading = computed((): { title: string; hint?: string } => {
  const now = phase.value
  switch (now.kind) {
    case 'ready':
      return { title: 'Whose Is It?', hint: 'The first fact will show here.' }
    case 'asking': {
      const label = isolated(now.fact?.label ?? 'Whose is it?')
      return { title: now.fact ? isolated(now.fact.text) : WITHDRAWN, hint: label }
    }
    case 'revealed':
      return { title: outcomeOf(now.owner, now.fooled), hint: `${whoKnew(now)}. ${score.value}` }
    case 'scores':
      return { title: 'The top five', hint: score.value }
    default:
      return { title: verdictOf(now, props.match.names), hint: score.value }
  }
})

const cue = computed(() => {
  if (phase.value.kind !== 'asking') return ''
  if (phase.value.timeUp) return 'Time’s up'
  if (!own.value) return 'You are watching'
  return own.value.answer === null ? 'Tap whose it is' : 'Sent. You can change it'
})

function outcomeOf(owner: CardId, fooled: boolean): string {
  const { isOwner, answer } = own.value ?? {}
  if (isOwner && !props.match.team) return `${fooled ? '+1! ' : ''}Tell them your story`
  const scored = isOwner ? fooled : answer === owner
  return `${scored ? '+1! ' : ''}It’s ${faceName(owner)}’s`
}

function answer(card: CardId): void {
  void phone.play({ type: 'answer', seat: props.match.seat, card })
}

useNudge(() => mayAnswer.value)
watch(
  () => props.match.timer,
  ({ countdownMs }) => start(countdownMs && countdownMs - phone.ageOf('match')),
  { immediate: true },
)
</script>

<template>
  <LookUp v-if="stage !== null" @skip="finish" />
  <PhoneTask v-else v-bind="heading" class="whose">
    <SuspectButtons
      v-if="'suspects' in phase"
      :suspects="phase.suspects"
      :answer="own?.answer ?? null"
      :owner="phase.kind === 'revealed' ? phase.owner : null"
      :open="mayAnswer"
      @pick="answer"
    />
    <p v-else-if="phase.kind === 'ready'">
      If a fact is your own, answer like anybody else, and keep a straight face.
    </p>
    <template v-else>
      <ol class="stack" aria-label="Top five">
        <li
          v-for="{ seat, place, total } in phase.leaders"
          :key="seat"
          :class="{ own: seat === match.seat }"
        >
          <span>{{ place }}</span>
          <PlayerToken :name="match.names[seat] ?? ''" />
          <span dir="auto" class="clipped">{{ match.names[seat] }}</span>
          <span>{{ total }}</span>
        </li>
      </ol>
      <p v-if="phase.level > 0" class="hint">
        and {{ phase.level }} more on {{ phase.leaders.at(-1)?.total }}
      </p>
    </template>
    <template v-if="cue" #actions>
      <div class="cue">
        <p role="status">{{ cue }}</p>
        <b v-if="seconds !== null" role="timer">{{ seconds }} s</b>
      </div>
    </template>
  </PhoneTask>
</template>

<style scoped>
.whose :deep(h1) {
  font-size: 1.25rem;
}

.whose :deep(.body:has(.suspects)) {
  grid-auto-rows: minmax(0, 1fr);
  align-content: stretch;
}

.cue {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-weight: 700;
}

[role='timer'] {
  padding: 0 0.5rem;
  border-radius: 0.5rem;
  background: var(--attention);
  color: var(--ink);
  font-variant-numeric: tabular-nums;
}

li {
  display: grid;
  grid-template-columns: 1rem auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
  font-size: 1.15rem;
}

.own {
  color: var(--accent);
  font-weight: 800;
}
</style>
