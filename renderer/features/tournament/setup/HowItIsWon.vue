<script setup lang="ts">
import { computed } from 'vue'
import { suggestedRules } from '@shared/library/suggested-rules'
import { areSameRules } from '@shared/ranking/rule-set'
import { howItIsDecided } from '@shared/ranking/wording'
import { howItIsWon } from '@shared/tournament/explaining'
import { useShelf } from '@renderer/features/library/shelf'
import RuleSetChoice from '../rules/RuleSetChoice.vue'
import { useCheckIn } from './check-in'

const checkIn = useCheckIn()
const { find } = useShelf()

const suggested = computed(() => {
  const { game } = checkIn.answers
  return suggestedRules(game, find(game)?.spellings)
})
const rules = computed({
  get: () => checkIn.answers.rules,
  set(chosen) {
    const ownRules = !areSameRules(chosen, suggested.value)
    checkIn.answers = { ...checkIn.answers, rules: chosen, ownRules }
  },
})
const sentence = computed(() =>
  checkIn.enough || checkIn.answers.format
    ? howItIsWon(checkIn.proposal.setup)
    : howItIsDecided(rules.value, rules.value.criteria),
)
</script>

<template>
  <section class="box stack" aria-label="How it is won">
    <RuleSetChoice v-model="rules" :suggested="suggested" />
    <p>{{ sentence }}</p>
  </section>
</template>

<style scoped>
p {
  font-size: 0.9rem;
}
</style>
