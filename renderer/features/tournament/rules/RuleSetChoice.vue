<script setup lang="ts">
import { computed, ref } from 'vue'
import { PRESETS } from '@shared/ranking/presets'
import { areSameRules, ruleSetSchema, type RuleSet } from '@shared/ranking/rule-set'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import RuleSetEditor from './RuleSetEditor.vue'

const NOT_LISTED = -1

defineProps<{ suggested?: RuleSet }>()
const rules = defineModel<RuleSet>({ required: true })
const room = useRoom()
const editing = ref(false)

const listed = computed((): RuleSet[] => [
  ...Object.values(PRESETS),
  ...room.ruleSets.map((saved) => saved.rules),
])
const chosen = computed({
  get: () => listed.value.findIndex((each) => areSameRules(each, rules.value)),
  // Parsing makes a copy, so that nothing done to it can reach a preset.
  set: (index) => (rules.value = ruleSetSchema.parse(listed.value[index] ?? rules.value)),
})
</script>

<template>
  <div class="row choice">
    <label class="field grow">
      <span class="hint">Rule set</span>
      <select v-model="chosen">
        <option v-if="chosen === NOT_LISTED" :value="NOT_LISTED">
          {{ rules.name }} (not saved)
        </option>
        <option v-for="(each, index) in listed" :key="index" :value="index">
          {{ each.name }}{{ each === suggested ? ' (suggested)' : '' }}
        </option>
      </select>
    </label>
    <KeyButton aria-label="Change the rule set" @press="editing = true">Change</KeyButton>
    <RuleSetEditor v-if="editing" :rules="rules" @use="rules = $event" @close="editing = false" />
  </div>
</template>

<style scoped>
.choice {
  align-items: end;
}

.field {
  gap: 0;
}
</style>
