<script setup lang="ts">
import type { Layout } from '@shared/league/readings'

defineProps<{ layout: Layout; chosen?: string }>()
const emit = defineEmits<{ change: [sheet: string] }>()
</script>

<template>
  <label v-if="layout.sheets.length > 1" class="row">
    Sheet
    <select
      :value="chosen ?? layout.sheet"
      @change="emit('change', ($event.target as HTMLSelectElement).value)"
    >
      <option v-for="sheet in layout.sheets" :key="sheet" :value="sheet">{{ sheet }}</option>
    </select>
  </label>
</template>
