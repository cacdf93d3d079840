<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { Secret } from '@shared/games/dream/state'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import NextButton from '@renderer/table/panel/NextButton.vue'
import { vFocus } from '@renderer/ui/focus'
import { namer } from '@renderer/ui/wording'
import CardPicker from '../people/CardPicker.vue'
import ChoiceButtons from '../ChoiceButtons.vue'
import { seatChoices } from '../people/choices'
import { hasPhone, isPrivate } from '../people/match'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import { useReveal } from '../people/reveal'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import FingersEntry from './FingersEntry.vue'
import { useNextAtLaptop } from './laptop'
import { play, type DreamMatch } from './match'
import { revealSteps } from './reveal'
import { wordOr } from './word'

const props = defineProps<{ match: DreamMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage } = useReveal(() => props.match, revealSteps)
const nameOf = computed(() => namer(props.match.names))

const word = useTurnDraft('word', () => '')
const calledUp = useTurnDraft<Seat | null>('player', () => null)

const waiting = computed(() => (phase.value.kind === 'playing' ? phase.value.waiting : []))
const atLaptop = useNextAtLaptop(() => waiting.value)
const player = computed(
  () => calledUp.value ?? atLaptop.value ?? waiting.value[0] ?? table.value.dreamer,
)
const dreamerHasPhone = computed(() => hasPhone(table.value.dreamer))

watch(
  waiting,
  (seats) => (calledUp.value = seats.find((seat) => seat === calledUp.value) ?? null),
  { immediate: true },
)

/** Fingers shown early would tell those still voting on phones what the others think. */
const phonesToVote = computed(() =>
  phase.value.kind === 'voting' ? phase.value.waiting.filter(hasPhone).length : 0,
)

const players = computed(() =>
  seatChoices(props.match.names, table.value.voters).map((choice) => ({
    ...choice,
    disabled: !waiting.value.includes(choice.value) || isPrivate(choice.value),
  })),
)

const isWon = computed(
  () => !stage.value && phase.value.kind === 'revealed' && phase.value.targetReached,
)

const task = computed(() => {
  if (phase.value.kind !== 'playing') return 'Pick the person in your dream'
  return `Pick a card to pass for ${wordOr(phase.value.word, 'the word')}`
})

function sayWord(): void {
  void play({ type: 'say-word', word: word.value.trim() || null })
}
</script>

<template>
  <PeoplePanel :match="match" :revealing="stage !== null" :timed="match.timer.countdownMs !== null">
    <template v-if="phase.kind === 'dreaming'">
      <PlayerPrompt :player="match.names[table.dreamer]"
        >{{ nameOf(table.dreamer) }} is the Dreamer</PlayerPrompt
      >
      <p class="hint">
        They pick one of their five cards
        {{ dreamerHasPhone ? 'on their phone' : 'behind the cover' }}.
      </p>
    </template>

    <form v-else-if="phase.kind === 'telling'" class="stack" @submit.prevent="sayWord">
      <PlayerPrompt :player="match.names[table.dreamer]"
        >{{ nameOf(table.dreamer) }} says one word</PlayerPrompt
      >
      <input
        v-model="word"
        v-focus="!onDevice"
        aria-label="The word"
        :placeholder="onDevice ? 'The word' : 'The word, then Enter'"
        dir="auto"
      />
      <p v-if="dreamerHasPhone" class="hint">They can send it from their phone.</p>
      <p v-else class="hint">Typing it is optional, and puts it on show.</p>
      <p v-if="!onDevice" class="hint">Esc leaves the field, for the letter keys.</p>
    </form>

    <template v-else-if="phase.kind === 'playing'">
      <h2 class="prompt">Everyone else plays a card</h2>
      <p v-if="atLaptop === undefined" class="hint">
        They are on their phones.
        <template v-if="!waiting.every(isPrivate)">If one dies, pick its player.</template>
      </p>
      <p v-else class="hint">Go round in order, or call somebody up sooner.</p>
      <ChoiceButtons :choices="players" @pick="calledUp = $event" />
    </template>

    <FingersEntry v-else-if="phase.kind === 'voting'" :match="match" :phase="phase" />

    <template v-else-if="phase.kind === 'revealed'">
      <h2 class="prompt">
        {{
          stage
            ? 'Eyes on the big screen'
            : isWon
              ? 'The target is reached'
              : `Dream ${table.number} is scored`
        }}
      </h2>
      <p v-if="hasPhone(table.voters[0] ?? table.dreamer)" class="hint">
        The next Dreamer can move on from their phone.
      </p>
      <p v-else class="hint">Wrong fingers? Undo, enter them again, and reveal.</p>
    </template>

    <template #next>
      <SecretCover
        v-if="phase.kind === 'dreaming' || phase.kind === 'playing'"
        v-slot="{ secret }: { secret: Secret }"
        :match="match"
        :seat="player"
        :who="nameOf(player)"
        :task="task"
        :until="`${table.dreamer} ${phase.kind}`"
      >
        <CardPicker
          :cards="secret.hand.map((card, index) => ({ card, number: index + 1 }))"
          :columns="3"
          @pick="play({ type: 'play-card', seat: player, card: $event })"
        />
      </SecretCover>
      <NextButton
        v-else-if="phase.kind === 'telling'"
        under-field
        :quiet="dreamerHasPhone && !word"
        :detail="word ? undefined : 'Go on without typing it'"
        @step="sayWord"
      >
        {{ word ? 'Show the word' : 'It is said' }}
      </NextButton>
      <template v-else-if="phase.kind === 'voting'">
        <NextButton v-if="phase.waiting.length === 0" @step="play({ type: 'reveal' })">
          Reveal and score
        </NextButton>
        <NextButton
          v-else
          :quiet="phase.counted || phonesToVote > 0"
          :detail="
            phonesToVote > 0 ? `First wait for ${counted(phonesToVote, 'phone')}` : undefined
          "
          @step="play({ type: 'count' })"
        >
          {{ phase.counted ? 'Count again' : 'Count to three' }}
        </NextButton>
      </template>
      <NextButton v-else-if="phase.kind === 'revealed'" @step="play({ type: 'move-on' })">
        {{ stage ? 'Move on' : isWon ? 'Show the result' : 'Next Dream' }}
      </NextButton>
    </template>
  </PeoplePanel>
</template>
