<script setup lang="ts">
import { computed } from 'vue'
import { isPlain, PLAIN_FORM, type BestOf } from '@shared/score-sheets/form'
import DateField from '@renderer/features/history/DateField.vue'
import GameField from '@renderer/features/library/GameField.vue'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isSame } from './changes'
import { useSheet } from './in-hand'
import { dateOf } from './save-sheet'
import { canBeSeries, formOfLength, LENGTH_CHOICES } from './series'

/** `swapped` follows the button between the game's sheet and totals only. */
const emit = defineEmits<{ swapped: [] }>()
const room = useRoom()
const { view, sheet, shelf, edit, changeForm, isStaff, lineUp, locked } = useSheet()

const isHeat = computed(() => lineUp !== undefined || view.value.heat !== null)
const sides = computed({
  get: () => sheet.value.sides,
  set: (sides) => edit({ type: 'sides', sides }),
})
const winner = computed({
  get: () =>
    sheet.value.form.bestOf && sheet.value.winner === 'places' ? 'highest' : sheet.value.winner,
  set: (winner) => edit({ type: 'winner', winner }),
})
const date = computed({
  get: () => dateOf(view.value, sheet.value),
  set(date) {
    const tonight = view.value.evening === room.evening?.date ? '' : room.evening?.date
    edit({ type: 'date', date: date || (tonight ?? '') })
  },
})
const byRounds = computed({
  get: () => sheet.value.form.byRounds,
  set: (byRounds) => changeForm({ ...sheet.value.form, byRounds }),
})
const length = computed<BestOf>({
  get: () => sheet.value.form.bestOf ?? 1,
  set: (length) => changeForm(formOfLength(sheet.value, view.value.gameForm, length)),
})

/** The one press that leads from the game's own sheet to a bare total, or back. */
const otherForm = computed(() => {
  const [{ form, game }, { gameForm }] = [sheet.value, view.value]
  if (form.bestOf) return null
  const isOwn = isSame(form, gameForm) || game !== view.value.sheet.game
  if (form.categories.length > 0 || (isOwn && form.byRounds && !isPlain(form))) {
    return { label: 'Totals only', form: { ...PLAIN_FORM, tieBreaks: form.tieBreaks } }
  }
  return isOwn || isPlain(gameForm) ? null : { label: 'The game’s sheet', form: gameForm }
})
</script>

<template>
  <div class="setup row">
    <p v-if="isHeat" class="prompt grow">
      <bdi>{{ sheet.game }}</bdi>
    </p>
    <div v-else class="field grow">
      <span class="hint" aria-hidden="true">Game</span>
      <GameField
        :value="sheet.game"
        :shelf="shelf"
        aria-label="Game"
        placeholder="Any game’s title"
        :data-missing="sheet.game === ''"
        @pick="edit({ type: 'game', game: $event })"
      />
    </div>
    <label v-if="!locked" class="field">
      <span class="hint">Sides</span>
      <select v-model="sides">
        <option value="ranked">Each alone</option>
        <option value="teams">Teams</option>
        <option value="one-against-all">One against all</option>
        <option value="co-operative">Co-operative</option>
      </select>
    </label>
    <label v-if="sheet.sides !== 'co-operative'" class="field">
      <span class="hint">{{ sheet.form.bestOf ? 'A game goes to' : 'Decided by' }}</span>
      <select v-model="winner">
        <option value="highest">Highest score</option>
        <option value="lowest">Lowest score</option>
        <option v-if="!sheet.form.bestOf" value="places">Places only</option>
      </select>
    </label>
    <label v-if="canBeSeries(sheet)" class="field">
      <span class="hint">Series</span>
      <select v-model="length" :disabled="view.seriesIsSet && sheet.form.bestOf !== undefined">
        <option v-for="each in LENGTH_CHOICES" :key="each.length" :value="each.length">
          {{ each.label }}
        </option>
      </select>
    </label>
    <DateField v-if="isStaff && !isHeat" v-model="date" />
    <CheckField v-if="!sheet.form.bestOf" v-model="byRounds">By rounds</CheckField>
    <KeyButton v-if="otherForm" @press="changeForm(otherForm.form) && emit('swapped')">
      {{ otherForm.label }}
    </KeyButton>
    <slot />
  </div>
</template>

<style scoped>
.setup {
  flex-wrap: wrap;
  align-items: end;
}

.grow {
  min-width: 12rem;
}

.setup > .check {
  padding: 0.5rem 0.2rem;
}
</style>
