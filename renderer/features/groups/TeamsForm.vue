<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Game } from '@shared/engine/game'
import { attempt, Refusal } from '@shared/base/refusal'
import { teamCounts, type Lineup } from '@shared/seating/lineup'
import { teamNames } from '@shared/seating/team-names'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import DeckPicker from '@renderer/features/decks/DeckPicker.vue'
import CountStepper from './CountStepper.vue'
import { useGroups, type GroupGame } from './groups'
import TeamCards from './TeamCards.vue'
import { howTeamsPlay, teamsText } from './wording'

const props = defineProps<{ asked: GroupGame; game: Game }>()
const groups = useGroups()

const counts = computed(() => attempt(() => teamCounts(props.game, props.asked.players.length)))
const count = ref(counts.value instanceof Refusal ? 0 : counts.value.best)
const lineup = shallowRef<Lineup | null>(null)
const typedNames = ref<string[]>([])
const busy = ref(false)
let draws = 0

async function draw(): Promise<void> {
  if (counts.value instanceof Refusal) return
  const number = (draws += 1)
  busy.value = true
  const { game, players } = props.asked
  const drawn = await send('groups.draw', { game, players, teams: count.value })
  // Quick presses overlap, and only the last one's teams are wanted.
  if (number !== draws) return
  lineup.value = drawn ?? lineup.value
  busy.value = false
}

async function start(): Promise<void> {
  if (!lineup.value) return
  busy.value = true
  const { game, options, deckId, tableId } = props.asked
  const names = teamNames(props.game, lineup.value).map(
    (colour, team) => typedNames.value[team]?.trim() || colour,
  )
  const fields = { game, lineup: lineup.value, names, options, deckId, tableId }
  const started = await send('groups.start', fields)
  busy.value = false
  if (started) groups.close(started)
}

watch(count, draw, { immediate: true })
</script>

<template>
  <p v-if="counts instanceof Refusal" class="warning" role="status">{{ counts.message }}</p>
  <template v-else>
    <div class="row choices">
      <p class="prompt grow" role="status">
        {{ lineup ? teamsText(game, lineup) : busy ? 'Drawing teams…' : 'No teams yet' }}
      </p>
      <CountStepper
        v-if="counts.min < counts.max"
        v-model="count"
        :min="counts.min"
        :max="counts.max"
        less="Fewer teams"
        more="More teams"
      />
      <KeyButton hotkey="D" repeats @press="draw">Draw again</KeyButton>
    </div>
    <p class="hint">{{ howTeamsPlay(game) }}</p>
    <TeamCards
      v-if="lineup"
      v-model="lineup"
      v-model:names="typedNames"
      :game="game"
      :aria-busy="busy"
    />
    <DeckPicker v-if="game.deck && asked.deckId === undefined" />
    <KeyButton hotkey="Ctrl Enter" primary large :disabled="busy || !lineup" @press="start">
      Start with these teams
    </KeyButton>
  </template>
</template>

<style scoped>
.choices {
  flex-wrap: wrap;
}

.choices > p {
  min-width: 14rem;
}
</style>
