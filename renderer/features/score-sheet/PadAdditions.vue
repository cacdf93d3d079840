<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import HeatAdditions from './HeatAdditions.vue'
import NameField from './NameField.vue'
import { usePad } from './open-pad'
import { addPlayer, blankFigures } from './pad'

const OUTCOMES = { 'group-won': 'They won', 'group-lost': 'They lost' }
/** Enter comes to it after every round. */
const LAST_STEP = Number.MAX_SAFE_INTEGER

const { pad, lineUp, unlocked, removed } = usePad()

function putBack(): void {
  removed.value?.putBack()
  removed.value = null
}
</script>

<template>
  <div class="additions row">
    <HeatAdditions v-if="lineUp && !unlocked" :line-up="lineUp" />
    <NameField
      v-else-if="pad.sides === 'ranked'"
      aria-label="Add a player"
      placeholder="Add a player: type a name, then Enter"
      :data-missing="pad.players.length < 2"
      @pick="addPlayer(pad, $event)"
    />
    <div
      v-else-if="pad.sides === 'co-operative'"
      class="row"
      role="radiogroup"
      aria-label="Outcome"
    >
      <label v-for="(label, outcome) in OUTCOMES" :key="outcome" class="row">
        <input
          v-model="pad.groupOutcome"
          type="radio"
          name="outcome"
          :value="outcome"
          :data-step="outcome === (pad.groupOutcome ?? 'group-won') ? LAST_STEP : undefined"
          :data-missing="outcome === 'group-won' && !pad.groupOutcome"
        />
        {{ label }}
      </label>
    </div>
    <template v-else-if="pad.sides === 'teams'">
      <KeyButton @press="pad.teams.push(blankFigures())">Add a team</KeyButton>
      <p class="hint">Tap a name to move it to the next team.</p>
    </template>
    <p v-else class="hint">Tap whoever played against the rest.</p>
    <KeyButton v-if="removed && (!lineUp || unlocked)" @press="putBack"
      >Put back <bdi>{{ removed.what }}</bdi></KeyButton
    >
    <slot />
  </div>
</template>

<style scoped>
.additions {
  flex-wrap: wrap;
}

.additions > :deep(.suggest) {
  width: 24rem;
}

label {
  padding: 0.5rem 0.9rem;
  border-radius: 0.55rem;
  background: var(--raised);
  font-weight: 600;
  cursor: pointer;
}
</style>
