<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { changeSettings } from '@renderer/link/commands'

const props = defineProps<{
  setting: 'venueName' | 'message'
  label: string
  placeholder: string
  longest: number
}>()
const room = useRoom()

const saved = computed(() => room.settings[props.setting])
const typed = ref(saved.value)
const changed = computed(() => typed.value.trim() !== saved.value)
watch(saved, (text) => (typed.value = text))

function save(): void {
  if (changed.value) changeSettings({ [props.setting]: typed.value })
}

function clear(): void {
  typed.value = ''
  save()
}
</script>

<template>
  <form class="row" @submit.prevent="save">
    <label class="field">
      {{ label }}
      <input v-model="typed" :placeholder="placeholder" :maxlength="longest" />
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
