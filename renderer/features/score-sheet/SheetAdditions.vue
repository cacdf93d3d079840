<script setup lang="ts">
import { computed } from 'vue'
import { playersOn } from '@shared/score-sheets/live-sheet'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { addingPlayer } from './changes'
import HeatAdditions from './HeatAdditions.vue'
import { useSheet } from './in-hand'
import NameField from './NameField.vue'
import TeamAdder from './TeamAdder.vue'

const OUTCOMES = { won: 'They won', lost: 'They lost' }
/** Enter comes to it after every round. */
const LAST_STEP = Number.MAX_SAFE_INTEGER

const { sheet, edit, isStaff, lineUp, locked, removed } = useSheet()

const players = computed(() => playersOn(sheet.value).length)
const outcome = computed({
  get: () => sheet.value.outcome,
  set: (outcome) => edit({ type: 'outcome', outcome }),
})

function putBack(): void {
  if (removed.value && edit(...removed.value.putBack)) removed.value = null
}
</script>

<template>
  <div class="additions row">
    <template v-if="locked"><HeatAdditions v-if="lineUp" :line-up="lineUp" /></template>
    <div
      v-else-if="sheet.sides === 'co-operative'"
      class="row"
      role="radiogroup"
      aria-label="Outcome"
    >
      <label v-for="(label, each) in OUTCOMES" :key="each" class="row">
        <input
          v-model="outcome"
          type="radio"
          name="outcome"
          :value="each"
          :data-step="each === (outcome ?? 'won') ? LAST_STEP : undefined"
          :data-missing="each === 'won' && !outcome"
        />
        {{ label }}
      </label>
    </div>
    <template v-else-if="sheet.sides === 'teams'">
      <TeamAdder />
      <p v-if="players > 0" class="hint">Tap a name to move it to the next team.</p>
    </template>
    <p v-else-if="sheet.sides === 'one-against-all'" class="hint">
      Tap whoever played against the rest.
    </p>
    <NameField
      v-else-if="isStaff"
      aria-label="Add a player"
      placeholder="Add a player: type a name, then Enter"
      :data-missing="players < 2"
      @pick="edit(addingPlayer(sheet, $event))"
    />
    <KeyButton v-if="removed" @press="putBack">
      Put back <bdi>{{ removed.what }}</bdi>
    </KeyButton>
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
