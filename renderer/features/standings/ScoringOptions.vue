<script setup lang="ts">
import { computed } from 'vue'
import { MOST_POINTS } from '@shared/ranking/rule-set'
import { MOST_EVENINGS, type Scoring } from '@shared/league/season'
import CheckField from '@renderer/ui/CheckField.vue'

/** A number field gives empty text while it holds no number. */
type Typed = number | ''

const scoring = defineModel<Scoring>({ required: true })

const best = computed<Typed>({
  get: () => scoring.value.bestEvenings ?? '',
  set: (typed) => (scoring.value.bestEvenings = typed === '' ? null : typed),
})
</script>

<template>
  <CheckField
    v-model="scoring.averageEvenings"
    hint="5, 4 and 3 count as 4, so a game can cost points."
  >
    Average each player’s evening
  </CheckField>
  <label class="row">
    <input
      v-model="scoring.attendancePoints"
      type="number"
      step="any"
      :min="-MOST_POINTS"
      :max="MOST_POINTS"
      required
    />
    points for coming to an evening
  </label>
  <label class="row">
    <input v-model="best" type="number" min="1" :max="MOST_EVENINGS" placeholder="All" />
    of each player’s best evenings count
  </label>
  <div class="row">
    <input
      v-model="scoring.minimum.count"
      type="number"
      min="0"
      :max="MOST_EVENINGS"
      required
      aria-label="Minimum to qualify"
    />
    <select v-model="scoring.minimum.of" aria-label="The minimum is counted in">
      <option>evenings</option>
      <option>matches</option>
    </select>
    to qualify for a place
  </div>
</template>
