<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import { splitsTheTable } from '@shared/games/luncheon/play'
import { ruleSchema, type GuestList } from '@shared/games/luncheon/state'
import type { CardId } from '@shared/games/people/cards'
import { onDevice } from '@renderer/link/token'
import KeyButton from '@renderer/ui/KeyButton.vue'
import GuestPicker from './GuestPicker.vue'
import { play, type LuncheonMatch } from './match'
import RuleIdeas from './RuleIdeas.vue'
import { wordingOf } from './wording'

const props = defineProps<{ match: LuncheonMatch }>()
const field = useTemplateRef('field')

const rule = defineModel<string>('rule', { required: true })
const guests = defineModel<CardId[]>('guests', { required: true })
const step = ref<'typing' | 'ideas' | 'picking'>(rule.value.trim() ? 'picking' : 'typing')

const lack = computed(() => {
  const problem = ruleSchema.safeParse(rule.value).error?.issues[0]?.message
  if (problem) return rule.value.trim() ? problem : 'First type a rule, or take an idea'
  return splitsTheTable(guests.value) ? null : 'Pick the 1 to 9 people who fit it'
})
const count = computed(() => wordingOf(props.match).count(guests.value.length))

// After an idea is taken the field stays unfocused, or a card's number would replace the rule.
watch(field, () => step.value === 'typing' && !onDevice && field.value?.focus(), { flush: 'post' })

function leaveField(): void {
  field.value?.blur()
  step.value = rule.value.trim() ? 'picking' : 'ideas'
}

function take(idea: GuestList): void {
  rule.value = idea.rule
  guests.value = idea.guests
  step.value = 'picking'
}
</script>

<template>
  <RuleIdeas v-if="step === 'ideas'" :match="match" @take="take" @back="step = 'typing'" />
  <template v-else>
    <form class="row" @submit.prevent="leaveField">
      <input
        ref="field"
        v-model="rule"
        class="grow"
        aria-label="Your rule"
        :placeholder="onDevice ? 'Type your rule' : 'Type your rule, then Enter. Stuck? Just Enter'"
        :maxlength="MAX_TEXT_LENGTH"
        autocomplete="off"
        dir="auto"
        @focus="step = 'typing'"
        @blur="step === 'typing' && (step = 'picking')"
      />
      <KeyButton v-if="!onDevice" hotkey="T" large @press="field?.focus()">Type</KeyButton>
      <KeyButton hotkey="I" large @press="step = 'ideas'">Ideas</KeyButton>
      <KeyButton
        class="lock"
        hotkey="Ctrl Enter"
        large
        primary
        :disabled="lack !== null"
        @press="play({ type: 'lock-in', rule, guests })"
      >
        Lock it in
      </KeyButton>
    </form>
    <p class="prompt" role="status">{{ lack ?? count }}</p>
    <GuestPicker v-model="guests" :match="match" />
  </template>
</template>

<style scoped>
.row input {
  align-self: stretch;
  font-size: 1.4rem;
}

.lock {
  width: 18rem;
}
</style>
