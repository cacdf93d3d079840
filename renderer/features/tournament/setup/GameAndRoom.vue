<script setup lang="ts">
import { computed, ref } from 'vue'
import { attempt, parseOrRefuse, Refusal } from '@shared/base/refusal'
import { GAMES, isGameId } from '@shared/games/registry'
import { gameNamed } from '@shared/games/titles'
import type { ListedGame } from '@shared/library/shelf-game'
import { setupSchema } from '@shared/tournament/setup'
import KeyButton from '@renderer/ui/KeyButton.vue'
import DeckPicker from '@renderer/features/decks/DeckPicker.vue'
import { useNotices } from '@renderer/link/notices'
import GameField from '@renderer/features/library/GameField.vue'
import { useUsualLengths } from '@renderer/features/library/shelf'
import {
  ANOTHER_GAME,
  LARGEST_TABLE,
  LONGEST_HEAT,
  withFacts,
  withGame,
  withSuggestedRules,
} from './answers'
import { useCheckIn } from './check-in'
import CountField from './CountField.vue'
import HeatOptions from './HeatOptions.vue'
import { heatsText } from './plan-wording'
import VenueFields from './VenueFields.vue'

const EVENING = { min: 15, max: 1440 }

const checkIn = useCheckIn()
const notices = useNotices()
const lengths = useUsualLengths()
const choosingOptions = ref(false)

const answers = computed(() => checkIn.answers)
const setup = computed(() => checkIn.proposal.setup)
const ours = computed(() => isGameId(answers.value.game))
const choice = computed({
  get: () => (ours.value ? answers.value.game : ANOTHER_GAME),
  set: choose,
})

function choose(title: string, facts?: ListedGame): void {
  const game = attempt(() => gameNamed(parseOrRefuse(setupSchema.shape.game, title, 'The title')))
  if (game instanceof Refusal) return notices.report(game)
  const chosen = withGame(answers.value, game)
  const minutes = lengths.value?.get(game)?.minutes ?? facts?.minutes ?? null
  const known = facts ? withFacts(chosen, { ...facts, minutes }) : chosen
  checkIn.answers = game === answers.value.game ? known : withSuggestedRules(known, facts)
}

function setRange(min: number, max: number): void {
  answers.value.range = { min, max }
}

/** Once the host has said how long a heat takes, its length is no longer fitted to the evening. */
function setMinutes(minutes: number): void {
  Object.assign(answers.value, { minutes, options: setup.value.options, ownLength: true })
}

function estimateAgain(): void {
  Object.assign(answers.value, { minutes: null, ownLength: false })
}
</script>

<template>
  <section class="box stack" aria-label="Game and room">
    <div class="row">
      <select v-model="choice" :class="{ grow: ours }" aria-label="Game">
        <option v-for="{ id, title, players } in GAMES" :key="id" :value="id">
          {{ title }} ({{ players.min }}–{{ players.max }})
        </option>
        <option :value="ANOTHER_GAME">{{ ANOTHER_GAME }}</option>
      </select>
      <KeyButton v-if="ours" @press="choosingOptions = true">{{ heatsText(setup) }}</KeyButton>
      <div v-else class="grow">
        <GameField
          aria-label="The game’s title"
          placeholder="Its title"
          :value="answers.game === ANOTHER_GAME ? '' : answers.game"
          shelf-only
          @pick="(title, facts) => choose(title || ANOTHER_GAME, facts)"
        />
      </div>
    </div>
    <DeckPicker v-if="GAMES.some(({ id, deck }) => deck && id === setup.game)" />
    <VenueFields v-model="answers.venue" :game="answers.game">
      <template v-if="!ours" #first>
        <CountField
          label="Fewest players"
          :min="2"
          :max="LARGEST_TABLE"
          :model-value="answers.range.min"
          @update:model-value="setRange($event, Math.max($event, answers.range.max))"
        />
        <CountField
          label="Most players"
          :min="answers.range.min"
          :max="LARGEST_TABLE"
          :model-value="answers.range.max"
          @update:model-value="setRange(answers.range.min, $event)"
        />
      </template>
      <CountField
        label="Minutes per game"
        :min="1"
        :max="LONGEST_HEAT"
        :model-value="setup.minutes"
        @update:model-value="setMinutes"
      />
      <CountField v-model="answers.evening" label="Minutes you have" v-bind="EVENING" />
    </VenueFields>
    <KeyButton v-if="ours && (answers.ownLength || answers.minutes)" @press="estimateAgain">
      Work out a game’s length for me
    </KeyButton>
    <HeatOptions v-if="choosingOptions" @close="choosingOptions = false" />
  </section>
</template>
