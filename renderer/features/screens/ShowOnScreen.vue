<script setup lang="ts">
import { computed, ref } from 'vue'
import { AUTOMATIC, type ScreenRow, type Showing } from '@shared/protocol/screens'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useThisDisplay } from './this-display'
import { showingText } from './wording'

/** It offers nothing for a sheet that no screen may show, such as a correction. */
const props = defineProps<{ sheetId: string }>()
const room = useRoom()
const thisDisplay = useThisDisplay()
const choosing = ref(false)

const hasBoard = computed(() => room.boards.some(({ sheetId }) => sheetId === props.sheetId))
const alone = computed((): Showing => ({ kind: 'sheet', sheetId: props.sheetId }))
/** A table's screen goes on to its report, its result and its next game. */
const wanted = computed((): Showing => {
  const tableId = room.scoreSheets.find(({ id }) => id === props.sheetId)?.tableId
  return tableId ? { kind: 'table', tableId } : alone.value
})
const screens = computed(() =>
  room.screens.filter(({ connected, display }) => connected || display === 'off'),
)

function hasIt({ showing, display }: ScreenRow): boolean {
  return display !== 'off' && JSON.stringify(showing) === JSON.stringify(wanted.value)
}

async function toggle(screen: ScreenRow): Promise<void> {
  const showing = hasIt(screen) ? AUTOMATIC : wanted.value
  const reply = await send('screen.show', { screenId: screen.id, showing })
  if (reply !== undefined) choosing.value = false
}
</script>

<template>
  <template v-if="hasBoard">
    <KeyButton v-if="screens.length > 0" @press="choosing = true">
      {{ screens.some(hasIt) ? 'On a screen' : 'Show on a screen' }}
    </KeyButton>
    <KeyButton v-else-if="room.role === 'owner'" @press="thisDisplay.show(alone)">
      Show on this display
    </KeyButton>
    <ModalDialog v-if="choosing" title="Show on a screen" @close="choosing = false">
      <KeyButton
        v-for="(screen, index) in screens"
        :key="screen.id"
        :hotkey="numberKey(index + 1)"
        :detail="hasIt(screen) ? 'Showing it. Press for Automatic' : showingText(screen, room)"
        :aria-pressed="hasIt(screen)"
        @press="toggle(screen)"
      >
        <bdi>{{ screen.name }}</bdi>
      </KeyButton>
    </ModalDialog>
  </template>
</template>
