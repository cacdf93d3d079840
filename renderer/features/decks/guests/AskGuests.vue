<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'

const props = defineProps<{ deckId: string }>()
const room = useRoom()
const navigation = useNavigation()

const isAsking = computed(() => room.guestCards.askingFor === props.deckId)
const isInviting = computed(() => room.screen.cover?.kind === 'joining')
</script>

<template>
  <KeyButton @press="send('guestCard.ask', { deckId: isAsking ? null : deckId })">
    {{ isAsking ? 'Stop asking guests' : 'Ask guests for their cards' }}
  </KeyButton>
  <template v-if="isAsking">
    <KeyButton
      v-if="room.screen.joining"
      :primary="!isInviting"
      @press="send('screen.cover', { cover: isInviting ? null : { kind: 'joining' } })"
    >
      {{ isInviting ? 'Take the invitation down' : 'Invite them on the big screen' }}
    </KeyButton>
    <KeyButton v-else primary @press="navigation.open('settings', 'devices')"
      >Let phones join…</KeyButton
    >
  </template>
</template>
