<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { changeSettings } from '@renderer/link/commands'

const room = useRoom()

const saved = computed(() => room.settings.venueName)
const typed = ref(saved.value)
const changed = computed(() => typed.value.trim() !== saved.value)
watch(saved, (text) => (typed.value = text))

function save(): void {
  if (changed.value) changeSettings({ venueName: typed.value })
}

function clear(): void {
  typed.value = ''
  save()
}
</script>

<template>
  <form class="row" @submit.prevent="save">
    <label class="field">
      Name on the screens
      <input v-model="typed" placeholder="Close Call" :maxlength="MAX_TEXT_LENGTH" />
    </label>
    <KeyButton :disabled="!changed" @press="save">{{
      changed || !saved ? 'Save' : 'Saved'
    }}</KeyButton>
    <KeyButton :disabled="!typed" @press="clear">Clear</KeyButton>
  </form>
</template>

<style scoped>
form {
  flex-wrap: wrap;
  align-items: end;
}

label {
  flex: 1 1 18rem;
}
</style>
