<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import { isNewName } from '@renderer/features/players/new-names'
import { usePad } from './open-pad'
import SuggestField from '@renderer/ui/SuggestField.vue'

const props = defineProps<{ name?: string }>()
const room = useRoom()
const { pad, known } = usePad()

const choices = computed(() => {
  const others = pad.value.players.map(({ name }) => name).filter((name) => name !== props.name)
  return room.players
    .filter(({ name, archived }) => !archived && !others.includes(name))
    .map(({ name }) => name)
})

const tagOf = (name: string): string => (isNewName(name, known.value) ? 'new' : '')
</script>

<template>
  <SuggestField :value="name" :choices="choices" :players="known" :tag-of="tagOf" />
</template>
