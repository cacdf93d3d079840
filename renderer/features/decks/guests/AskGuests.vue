<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { showOnThisDisplay } from '@renderer/features/screens/this-display'
import { useGuests } from '@renderer/features/phones/guests'

const props = defineProps<{ deckId: string }>()
const room = useRoom()
const guests = useGuests()

const isAsking = computed(() => room.guestCards.askingFor === props.deckId)
</script>

<template>
  <KeyButton @press="send('guestCard.ask', { deckId: isAsking ? null : deckId })">
    {{ isAsking ? 'Stop asking guests' : 'Ask guests for their cards' }}
  </KeyButton>
  <template v-if="isAsking">
    <KeyButton v-if="!room.screen.joining" primary @press="guests.shown = true">
      Let phones join…
    </KeyButton>
    <KeyButton v-else-if="room.sharedDisplay" primary @press="showOnThisDisplay('joining')">
      Invite them on this display
    </KeyButton>
  </template>
</template>
