<script setup lang="ts">
import { computed } from 'vue'
import type { Direction, Move } from '@shared/games/call-me/moves'
import type { ActionView } from '@shared/games/call-me/round-view'
import type { OwnRound } from '@shared/games/call-me/seat-view'
import { usePhone } from '@renderer/link/phone/phone'
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated, namer } from '@renderer/ui/wording'
import { wordsLabel } from '../wording'
import GameNameEntry from './GameNameEntry.vue'

const props = defineProps<{ names: string[]; own: OwnRound; action: ActionView }>()
const phone = usePhone()

const DIRECTIONS: [Direction, string][] = [
  ['clockwise', 'Clockwise'],
  ['counterclockwise', 'Counterclockwise'],
  ['stay', 'Stay'],
]

/** Chosen and then confirmed, since these buttons appear under a thumb that was ready to call. */
const chosen = useTurnDraft<number | null>(
  'choice',
  () => null,
  () => props.action,
)
const swapping = useTurnDraft('swapping', () => false)

const task = computed((): { title: string; hint: string; choices: [Move, string][] } => {
  const { kind, targets } = props.action
  const nameOf = namer(props.names)
  switch (kind) {
    case 'unlock':
      return {
        title: 'Two Keys!',
        hint: 'Whose Safe do you open?',
        choices: targets.map((victim) => [{ type: 'unlock', victim }, nameOf(victim)]),
      }
    case 'rotate':
      return {
        title: 'Rotate or Stay!',
        hint: 'Which way does every loose pile go?',
        choices: DIRECTIONS.map(([direction, label]) => [{ type: 'rotate', direction }, label]),
      }
    case 'change-name':
      return {
        title: 'Change Name!',
        hint: 'With whom do you swap?',
        choices: targets.map((seat) => [{ type: 'swap-names', with: seat }, nameOf(seat)]),
      }
  }
})
const targets = computed(() => props.action.targets.map((seat) => props.names[seat]))
const move = computed(() => (chosen.value === null ? null : task.value.choices[chosen.value]?.[0]))
</script>

<template>
  <PhoneTask
    v-if="action.kind === 'change-name' && !swapping"
    :title="task.title"
    :hint="`${isolated(own.category)}: ${wordsLabel(own.words)}.`"
  >
    <GameNameEntry :words="own.words" @enter="phone.play({ type: 'rename', name: $event })" />
    <button type="button" @click="swapping = true">Swap with someone instead</button>
  </PhoneTask>

  <PhoneTask v-else :title="task.title" :hint="task.hint">
    <div :class="task.choices.length > 4 ? 'pair' : 'stack'">
      <button
        v-for="([, label], index) in task.choices"
        :key="index"
        type="button"
        :aria-pressed="chosen === index"
        @click="chosen = index"
      >
        <PlayerToken v-if="targets[index]" :name="targets[index]" />
        {{ label }}
      </button>
    </div>
    <button v-if="swapping" type="button" @click="swapping = false">Take a new name instead</button>
    <template #actions>
      <button
        type="button"
        class="primary"
        :disabled="!move || phone.busy"
        @click="phone.play(move)"
      >
        {{ move ? 'Confirm' : 'Choose one' }}
      </button>
    </template>
  </PhoneTask>
</template>

<style scoped>
.pair button {
  --token: 1.2em;

  padding: 0.3rem 0.4rem;
  font-size: 0.9rem;
  line-height: 1.1;
}
</style>
