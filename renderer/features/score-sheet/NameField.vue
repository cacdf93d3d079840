<script setup lang="ts">
import { computed } from 'vue'
import { playersOn } from '@shared/score-sheets/live-sheet'
import { isNewName } from '@renderer/features/players/new-names'
import { useRoom } from '@renderer/link/room'
import SuggestField from '@renderer/ui/SuggestField.vue'
import { useSheet } from './in-hand'

const props = defineProps<{ name?: string }>()
const room = useRoom()
const { sheet, known } = useSheet()

const choices = computed(() => {
  const taken = new Set(playersOn(sheet.value).map(({ name }) => name))
  return room.players
    .filter(({ name, archived }) => !archived && (name === props.name || !taken.has(name)))
    .map(({ name }) => name)
})

const tagOf = (name: string): string => (isNewName(name, known.value) ? 'new' : '')
</script>

<template>
  <SuggestField :value="name" :choices="choices" :players="known" :tag-of="tagOf" />
</template>
