<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoom } from '@renderer/link/room'
import SuggestField from '@renderer/ui/SuggestField.vue'

/** Chooses somebody who is on the list already, the archived last. */
const playerId = defineModel<string | undefined>({ required: true })
const room = useRoom()
const stranger = ref('')

const players = computed(() =>
  [...room.players].sort((a, b) => Number(a.archived) - Number(b.archived)),
)
const names = computed(() => players.value.map(({ name }) => name))
const shown = computed(
  () => players.value.find(({ id }) => id === playerId.value)?.name ?? stranger.value,
)

function pick(text: string): void {
  const player = players.value.find(({ name }) => name === text)
  stranger.value = player ? '' : text
  playerId.value = player?.id
}

const tagOf = (text: string): string => (names.value.includes(text) ? '' : 'unknown')
</script>

<template>
  <SuggestField
    :value="shown"
    :choices="names"
    :players="players"
    closed
    :tag-of="tagOf"
    @pick="pick"
  />
</template>
