<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { SheetForm } from '@shared/score-sheets/form'
import { MOST_ROUNDS } from '@shared/score-sheets/limits'
import { formSchema } from '@shared/score-sheets/schemas'
import CheckField from '@renderer/ui/CheckField.vue'
import CategoryFields from './CategoryFields.vue'
import { formOf, rowsOf } from './form-rows'
import TieBreakFields from './TieBreakFields.vue'

/** The model follows every key, and may be one that the host would refuse: keep it as a draft. */
const form = defineModel<SheetForm>({ required: true })
const rows = ref(rowsOf(form.value))

const typed = computed(() => formOf(rows.value))
const problem = computed(() => formSchema.safeParse(typed.value).error?.issues[0]?.message)
const isInStep = (): boolean => JSON.stringify(form.value) === JSON.stringify(typed.value)

watch(typed, () => isInStep() || (form.value = typed.value))
watch(form, () => isInStep() || (rows.value = rowsOf(form.value)))
</script>

<template>
  <div class="form-fields">
    <fieldset class="stack">
      <legend class="eyebrow">Categories</legend>
      <CategoryFields v-model="rows.categories" />
      <p v-if="typed.categories.length === 0" class="hint">
        With none, each player has one score{{ rows.byRounds ? ' a round' : '' }}.
      </p>
      <p v-if="problem" class="warning" role="alert">{{ problem }}</p>
    </fieldset>
    <div class="stack">
      <fieldset class="stack">
        <legend class="eyebrow">Rounds</legend>
        <CheckField v-model="rows.byRounds">Score each round</CheckField>
        <template v-if="rows.byRounds">
          <label class="row">
            Ends after
            <input v-model="rows.rounds" type="number" min="1" :max="MOST_ROUNDS" />
            rounds
          </label>
          <label class="row">
            Ends when a total reaches
            <input v-model="rows.target" class="target" type="number" min="0" step="any" />
          </label>
        </template>
      </fieldset>
      <fieldset class="stack">
        <legend class="eyebrow">A tie goes to</legend>
        <TieBreakFields v-model="rows.tieBreaks" :categories="rows.categories" />
      </fieldset>
    </div>
  </div>
</template>

<style scoped>
.form-fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
  align-items: start;
  gap: 0.7rem 1.5rem;
}

legend {
  margin-bottom: 0.3rem;
}

input.target {
  width: 6.5rem;
}
</style>
