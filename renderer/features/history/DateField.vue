<script setup lang="ts">
import { useRoom } from '@renderer/link/room'

/** Empty stands for tonight, whichever evening that is by the time it is saved. */
const date = defineModel<string>({ required: true })
const room = useRoom()

function onInput(event: Event): void {
  const { value } = event.target as HTMLInputElement
  // It has no value while one of its parts is being typed over.
  if (value) date.value = value === room.evening?.date ? '' : value
}

function showAgain(event: Event): void {
  ;(event.target as HTMLInputElement).value ||= date.value || (room.evening?.date ?? '')
}
</script>

<template>
  <label class="field">
    <span class="hint">{{ date && date !== room.evening?.date ? 'Date' : 'Date: tonight' }}</span>
    <input type="date" :value="date || room.evening?.date" @input="onInput" @blur="showAgain" />
  </label>
</template>
