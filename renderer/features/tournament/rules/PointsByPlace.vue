<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { seatsUpTo } from '@shared/base/seats'
import { LARGEST_TABLE, type PointsByPlace } from '@shared/ranking/rule-set'
import IconButton from '@renderer/ui/IconButton.vue'
import PlacePoints from './PlacePoints.vue'

const SIZES = seatsUpTo(LARGEST_TABLE - 1).map((index) => index + 2)

const scheme = defineModel<PointsByPlace>({ required: true })
const bySize = computed(() => scheme.value.bySize ?? [])
const otherSizes = computed(() => SIZES.filter((n) => !bySize.value.some(({ size }) => size === n)))

function addSize({ target }: Event): void {
  const select = target as HTMLSelectElement
  const size = Number(select.value)
  const added = { size, points: scheme.value.points.slice(0, size) }
  scheme.value.bySize = [...bySize.value, added].sort((a, b) => a.size - b.size)
  select.value = ''
}
</script>

<template>
  <PlacePoints v-model="scheme.points" :legend="`At any ${bySize.length ? 'other ' : ''}table`" />
  <PlacePoints
    v-for="(table, index) in bySize"
    :key="table.size"
    v-model="table.points"
    :legend="`At a table of ${table.size}`"
  >
    <IconButton
      :icon="X"
      :label="`Remove the points for a table of ${table.size}`"
      @click="bySize.splice(index, 1)"
    />
  </PlacePoints>
  <select aria-label="Other points for one table size" @change="addSize">
    <option value="">Other points for one table size…</option>
    <option v-for="size in otherSizes" :key="size" :value="size">A table of {{ size }}</option>
  </select>
</template>
