<script setup lang="ts">
import { computed, inject, watchEffect } from 'vue'
import { findGame } from '@shared/games/registry'
import DeckPicker from '@renderer/features/decks/DeckPicker.vue'
import { wordingFor } from '@renderer/features/decks/in-play'
import { useNewMatch } from '@renderer/features/matches/new-match'
import CheckField from '@renderer/ui/CheckField.vue'
import { HEATS_OF } from '../heats-of'
import type { PeopleSetupSpec } from './panel-part'

const props = defineProps<{ spec: PeopleSetupSpec; players: number }>()
const model = defineModel<Record<string, unknown>>({ required: true })
const table = useNewMatch()
const heatsOf = inject(HEATS_OF, null)

const game = computed(() => findGame(heatsOf ?? table.gameId))

const options = computed<Record<string, unknown>>(() => ({
  ...(game.value.options.parse({}) as Record<string, unknown>),
  ...(heatsOf ? wordingFor(game.value) : table.suggested),
  ...model.value,
}))

function set(option: string, value: unknown): void {
  model.value = { ...model.value, [option]: value }
}

// What the last match left behind, such as its teams, may not fit the table any more.
watchEffect(() => {
  const offered = ['firstPlayer', ...props.spec.switches.map(({ option }) => option)]
  const fitting = Object.entries(model.value).filter(
    ([option, value]) =>
      offered.includes(option) && !(option === 'firstPlayer' && Number(value) >= props.players),
  )
  if (fitting.length < Object.keys(model.value).length) model.value = Object.fromEntries(fitting)
})

const firsts = computed(() => [
  { value: null, label: 'drawn at random' },
  ...table.players.map((label, value) => ({ value, label })),
])

const fields = computed(() => {
  const { firstRole, switches } = props.spec
  return firstRole && !heatsOf && !table.tooMany
    ? [{ option: 'firstPlayer', label: firstRole, choices: firsts.value }, ...switches]
    : switches
})
</script>

<template>
  <DeckPicker
    :table="{ game: game.id, seats: players }"
    :people="heatsOf ? undefined : table.usualSize"
  />
  <template v-for="field in fields" :key="field.option">
    <label v-if="field.choices" class="row">
      {{ field.label }}
      <select
        :value="field.choices.findIndex(({ value }) => value === options[field.option])"
        @change="
          set(
            field.option,
            field.choices[($event.target as HTMLSelectElement).selectedIndex]?.value,
          )
        "
      >
        <option v-for="({ label }, index) in field.choices" :key="index" :value="index">
          {{ label }}
        </option>
      </select>
    </label>
    <CheckField
      v-else
      :model-value="Boolean(options[field.option])"
      @update:model-value="set(field.option, $event)"
    >
      {{ field.label }}
    </CheckField>
  </template>
</template>
