<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '../link/room'
import { changeSettings } from '@renderer/link/commands'
import { changeTableSettings } from '@renderer/table/table-commands'

const PACES = [
  { ms: 4000, label: 'Gentle' },
  { ms: 2500, label: 'Steady' },
  { ms: 1750, label: 'Brisk' },
  { ms: 1200, label: 'Frantic' },
]

const room = useRoom()
const pace = computed({
  get: () => room.settings.paceMs,
  set: (paceMs) => (room.table ? changeTableSettings : changeSettings)({ paceMs }),
})
</script>

<template>
  <label class="row">
    Auto-deal pace
    <select v-model="pace" class="grow">
      <option v-for="{ ms, label } in PACES" :key="ms" :value="ms">
        {{ label }}: about {{ ms / 1000 }} s
      </option>
    </select>
  </label>
</template>
