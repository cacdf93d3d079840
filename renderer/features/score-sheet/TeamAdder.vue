<script setup lang="ts">
import { computed, ref } from 'vue'
import { firstRepeated } from '@shared/base/text'
import { newId } from '@renderer/link/connection'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { addingTeams, isBlank, isQuiz } from './changes'
import { useSheet } from './in-hand'

const { sheet, standing, edit, problem, isStaff } = useSheet()
const typed = ref('')

const isDue = computed(() => isQuiz(sheet.value) && standing.value.lines.some(isBlank))

/** Gives whether they were added. */
function add(names: string[]): boolean {
  const twice = firstRepeated([...standing.value.lines.flatMap(({ name }) => name || []), ...names])
  if (twice) problem.value = `There is a team called ${isolated(twice)} already.`
  return !twice && edit(...addingTeams(sheet.value, names))
}

function addTyped(): void {
  if (typed.value.trim() && add([typed.value.trim()])) typed.value = ''
}

function addAnother(): void {
  if (typed.value.trim()) addTyped()
  else edit({ type: 'team', key: newId() })
}

/** With a name, the focus stays for the next. With none, Enter moves on. */
function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || !typed.value.trim()) return
  addTyped()
  if (typed.value || !(event.ctrlKey || event.metaKey)) event.stopPropagation()
}

function onPaste(event: ClipboardEvent): void {
  const lines = event.clipboardData?.getData('text').split(/[\r\n\t]+/) ?? []
  const names = lines.map((line) => line.trim()).filter(Boolean)
  if (names.length < 2) return
  event.preventDefault()
  add(names)
}
</script>

<template>
  <input
    v-if="isStaff"
    v-model="typed"
    aria-label="Add a team by name"
    placeholder="A team’s name, then Enter. Or paste a list"
    :data-missing="isDue"
    autocomplete="off"
    dir="auto"
    @keydown.enter="onEnter"
    @paste="onPaste"
  />
  <KeyButton @press="addAnother">Add a team</KeyButton>
</template>

<style scoped>
input {
  width: 22rem;
}
</style>
