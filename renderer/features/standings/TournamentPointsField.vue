<script setup lang="ts">
import { computed } from 'vue'
import PlacePoints from '@renderer/features/tournament/rules/PlacePoints.vue'
import CheckField from '@renderer/ui/CheckField.vue'

const points = defineModel<number[] | undefined>({ required: true })
let setAside = [10, 6, 3]

const gives = computed({
  get: () => points.value !== undefined,
  set(wanted) {
    setAside = points.value ?? setAside
    points.value = wanted ? setAside : undefined
  },
})
</script>

<template>
  <CheckField v-model="gives">Points for a tournament’s final places too</CheckField>
  <PlacePoints v-if="points" v-model="points" class="indented" legend="In a tournament" />
</template>

<style scoped>
.indented {
  margin-left: 1.8rem;
}
</style>
