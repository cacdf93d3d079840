<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { LARGEST_TABLE, type PointsByPlace } from '@shared/ranking/rule-set'
import IconButton from '@renderer/ui/IconButton.vue'
import PlacePoints from './PlacePoints.vue'

const scheme = defineModel<PointsByPlace>({ required: true })
const bySize = computed(() => scheme.value.bySize ?? [])
const freeSizes = computed(() =>
  Array.from({ length: LARGEST_TABLE - 1 }, (_, index) => index + 2).filter((size) =>
    bySize.value.every((table) => table.size !== size),
  ),
)
const chosenSize = ref<number | null>(null)

watch(chosenSize, (size) => {
  if (size === null) return
  const table = { size, points: scheme.value.points.slice(0, size) }
  scheme.value.bySize = [...bySize.value, table].sort((a, b) => a.size - b.size)
  chosenSize.value = null
})

function remove(size: number): void {
  scheme.value.bySize = bySize.value.filter((table) => table.size !== size)
}
</script>

<template>
  <div class="stack">
    <PlacePoints v-model="scheme.points" label="At any table" />
    <PlacePoints
      v-for="table in bySize"
      :key="table.size"
      v-model="table.points"
      :label="`At a table of ${table.size}`"
      :most="table.size"
    >
      <b class="size row">
        At a table of {{ table.size }}
        <IconButton
          :icon="X"
          :label="`Remove the points for a table of ${table.size}`"
          @click="remove(table.size)"
        />
      </b>
    </PlacePoints>
    <select v-model="chosenSize" aria-label="Other points for one size of table">
      <option :value="null">Other points for one size of table…</option>
      <option v-for="size in freeSizes" :key="size" :value="size">A table of {{ size }}</option>
    </select>
  </div>
</template>

<style scoped>
.size {
  width: 100%;
}

select {
  align-self: start;
}
</style>
