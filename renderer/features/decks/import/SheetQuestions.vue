<script setup lang="ts">
import { computed } from 'vue'
import type { DeckChoices, DeckReport, Meaning } from '@shared/protocol/deck-imports'
import { isolated } from '@renderer/ui/wording'
import { useDeckImport } from './deck-import'

const ANSWERS: Record<Meaning, string> = {
  consent: 'Only a yes gets a card',
  'opt-out': 'A yes gets no card',
  fact: 'A fact',
  ignore: 'Leave out',
}

const props = defineProps<{ report: DeckReport; choices: DeckChoices }>()

const { chooseRole } = useDeckImport()

const questions = computed(() =>
  props.report.layout.columns
    .map((shown, column) => ({ ...shown, column }))
    .filter(({ column }) => props.report.columns[column]?.question),
)
</script>

<template>
  <section v-if="questions.length > 0" class="stack" aria-label="Questions">
    <h3>What does a yes or a tick mean here?</h3>
    <fieldset v-for="{ header, examples, column } in questions" :key="column" class="row">
      <legend>
        <b dir="auto">{{ header }}</b>
        <span class="hint">{{ examples.map(isolated).join(' · ') }}</span>
      </legend>
      <label v-for="(words, meaning) in ANSWERS" :key="meaning" class="row">
        <input
          type="radio"
          :name="`meaning-${column}`"
          :checked="choices.roles?.[column] === meaning"
          @change="chooseRole(column, meaning)"
        />
        {{ words }}
      </label>
    </fieldset>
  </section>
</template>

<style scoped>
fieldset {
  flex-wrap: wrap;
  gap: 0.2rem 1.1rem;
}

legend {
  overflow-wrap: anywhere;
}

legend .hint {
  margin-inline-start: 0.6rem;
}

label {
  cursor: pointer;
}
</style>
