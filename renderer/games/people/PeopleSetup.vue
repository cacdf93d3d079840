<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { findGame } from '@shared/games/registry'
import CheckField from '@renderer/ui/CheckField.vue'
import type { SetupProps, SetupSlots } from '../parts'
import type { PeopleSetupSpec } from './setup-spec'

const props = defineProps<SetupProps & { spec: PeopleSetupSpec }>()
const model = defineModel<Record<string, unknown>>({ required: true })
defineSlots<SetupSlots>()

const options = computed<Record<string, unknown>>(() => ({
  ...(findGame(props.game).options.parse({}) as Record<string, unknown>),
  ...props.suggested,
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
  ...(props.names ?? []).map((label, value) => ({ value, label })),
])

const fields = computed(() => {
  const { firstRole, switches } = props.spec
  return firstRole && props.names
    ? [{ option: 'firstPlayer', label: firstRole, choices: firsts.value }, ...switches]
    : switches
})
</script>

<template>
  <slot name="deck" />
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
