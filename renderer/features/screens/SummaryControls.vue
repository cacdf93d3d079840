<script setup lang="ts">
import { computed } from 'vue'
import { MAX_MESSAGE_LENGTH } from '@shared/protocol/settings'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import SummaryChoices from './SummaryChoices.vue'
import SettingText from './SettingText.vue'

const room = useRoom()

const status = computed(() => {
  const { cover } = room.screen
  if (room.sharedDisplay)
    return 'No projector: what you choose fills this display until you go back.'
  if (cover?.kind === 'joining') return 'It is showing the code for phones.'
  if (cover?.kind === 'order') return 'It is showing the running order.'
  if (cover?.kind === 'summary' && room.tournament)
    return 'It is showing the league, in place of the tournament.'
  if (cover && 'scene' in cover && cover.scene !== 'cycle')
    return 'This stays up until you change it.'
  if (room.match) return cover ? 'The match waits behind it.' : 'It is showing a match.'
  if (room.tournament) return 'Between games it shows the tournament’s scenes in turn.'
  return 'Between games it shows all of these in turn.'
})
</script>

<template>
  <section class="box stack">
    <h2>Big screen</h2>
    <p class="hint">{{ status }}</p>
    <slot><SummaryChoices /></slot>
    <KeyButton
      v-if="room.match && room.screen.cover"
      @press="send('screen.cover', { cover: null })"
    >
      Show the match again
    </KeyButton>
    <SettingText
      setting="message"
      label="Message to the room"
      placeholder="The kitchen closes at ten"
      :longest="MAX_MESSAGE_LENGTH"
    />
  </section>
</template>
