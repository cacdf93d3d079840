<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { appliesInRoundRobin } from '@shared/ranking/criteria'
import { PLAIN_CRITERIA, type Criterion } from '@shared/ranking/rule-set'
import { criterionDetail, criterionName } from '@shared/ranking/wording'
import IconButton from '@renderer/ui/IconButton.vue'
import OrderedList from '../setup/OrderedList.vue'

const ON_OFFER: Criterion[] = [
  ...PLAIN_CRITERIA.map((kind) => ({ kind })),
  ...[0, 1, 2, 3].map((withoutWorst) => ({ kind: 'buchholz' as const, withoutWorst })),
]

const criteria = defineModel<Criterion[]>({ required: true })

const names = computed(() => criteria.value.map(criterionName))
const unused = computed(() =>
  ON_OFFER.map(criterionName).filter((one) => !names.value.includes(one)),
)
const items = computed(() =>
  criteria.value.map((criterion) => {
    const name = criterionName(criterion)
    const unless = appliesInRoundRobin(criterion) ? '' : '. Never in a round robin'
    return { id: name, name, detail: criterionDetail(criterion) + unless }
  }),
)

function use(wanted: string[]): void {
  const known = [...criteria.value, ...ON_OFFER]
  criteria.value = wanted.flatMap((name) => known.find((one) => criterionName(one) === name) ?? [])
}

function add({ target }: Event): void {
  const select = target as HTMLSelectElement
  use([...names.value, select.value])
  select.value = ''
}
</script>

<template>
  <OrderedList v-slot="{ item }" aria-label="Criteria" :items="items" @reorder="use">
    <IconButton
      :icon="X"
      :label="`Remove ${item.name}`"
      :disabled="items.length === 1"
      @click="use(names.filter((name) => name !== item.id))"
    />
  </OrderedList>
  <select aria-label="Add a criterion" @change="add">
    <option value="">Add a criterion…</option>
    <option v-for="name in unused" :key="name">{{ name }}</option>
  </select>
</template>
