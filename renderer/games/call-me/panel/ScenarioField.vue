<script setup lang="ts">
import { reactive, watchEffect } from 'vue'
import type { Scenario } from '@shared/games/call-me/options'

type Kind = Scenario['kind']

/** The size of table that the length is following, until the host chooses one. */
defineProps<{ suggestedFor?: number }>()
const scenario = defineModel<Scenario>({ required: true })
const amounts = reactive({ sets: 1, rounds: 3, target: 100 })

watchEffect(() => {
  const { kind, ...amount } = scenario.value
  Object.assign(amounts, amount)
})

function choose(kind: Kind): void {
  const { sets, rounds, target } = amounts
  const scenarios: Record<Kind, Scenario> = {
    sets: { kind: 'sets', sets },
    rounds: { kind: 'rounds', rounds },
    points: { kind: 'points', target },
    casual: { kind: 'casual' },
  }
  scenario.value = scenarios[kind]
}

const CHOICES = [
  { kind: 'sets', label: 'Sets (everyone deals)', amount: 'sets', name: 'Number of sets' },
  { kind: 'rounds', label: 'Rounds', amount: 'rounds', name: 'Number of rounds' },
  { kind: 'points', label: 'First to a score', amount: 'target', name: 'Points to reach' },
  { kind: 'casual', label: 'No points', amount: null, name: '' },
] as const
</script>

<template>
  <fieldset class="row">
    <legend class="eyebrow">
      How long{{ suggestedFor ? `: suggested for ${suggestedFor}` : '' }}
      <slot />
    </legend>
    <div v-for="{ kind, label, amount, name } in CHOICES" :key="kind" class="row choice">
      <label class="row">
        <!-- A click on the suggested length changes nothing, but it is a choice. -->
        <input
          type="radio"
          name="scenario"
          :checked="scenario.kind === kind"
          @click="choose(kind)"
        />
        {{ label }}
      </label>
      <input
        v-if="amount && scenario.kind === kind"
        v-model="amounts[amount]"
        type="number"
        min="1"
        :aria-label="name"
        @input="choose(kind)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  flex-wrap: wrap;
  gap: 0 1.2rem;
}

.choice {
  min-height: 2.3rem;
}
</style>
