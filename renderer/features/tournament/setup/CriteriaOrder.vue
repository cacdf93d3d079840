<script setup lang="ts">
import { computed } from 'vue'
import type { RuleSet } from '@shared/ranking/rule-set'
import { criterionDetail, criterionName } from '@shared/ranking/wording'
import { criteriaOf, type Format } from '@shared/tournament/setup'
import OrderedList from './OrderedList.vue'

const props = defineProps<{ format: Format }>()
const rules = defineModel<RuleSet>({ required: true })

const applied = computed(() => criteriaOf({ format: props.format, rules: rules.value }))
const items = computed(() =>
  applied.value.map((criterion) => {
    const name = criterionName(criterion)
    return { id: name, name, detail: criterionDetail(criterion) }
  }),
)

/** One that this format does not apply keeps its place, for the next format that does. */
function reorder(names: string[]): void {
  const moved = names.flatMap((name) => applied.value.filter((one) => criterionName(one) === name))
  const criteria = rules.value.criteria.map((old) =>
    applied.value.includes(old) ? (moved.shift() ?? old) : old,
  )
  rules.value = { ...rules.value, criteria }
}
</script>

<template>
  <OrderedList aria-label="Criteria" :items="items" @reorder="reorder" />
</template>
