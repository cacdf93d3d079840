<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { PrivateEvent } from '@shared/protocol/private-events'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { usePrivateEvents } from './private-events'

const props = defineProps<{ event: PrivateEvent }>()
const room = useRoom()
const events = usePrivateEvents()
const decks = computed(() => room.privateEvents?.outsideDecks ?? [])
const ticked = reactive(new Set<string>())

function erase(): void {
  void events.act('event.erase', { eventId: props.event.id, deckIds: [...ticked] })
}
</script>

<template>
  <ModalDialog :title="`Erase ${isolated(event.name)}?`" @close="events.closeDialog">
    <p>
      Its players, results and tournaments go, with its automatic backups and every deck, card and
      photo that was added during it. This cannot be undone.
    </p>
    <p v-if="events.on">The screens go back to your own players.</p>
    <fieldset v-if="decks.length > 0">
      <legend>Decks that you made outside the event stay, unless you tick them:</legend>
      <CheckField
        v-for="{ id, name } in decks"
        :key="id"
        :model-value="ticked.has(id)"
        @update:model-value="$event ? ticked.add(id) : ticked.delete(id)"
      >
        Erase {{ isolated(name) }} too
      </CheckField>
    </fieldset>
    <p class="hint">
      Close Call cannot erase files outside its own folder: the sign-up sheet and photos that you
      imported, and any backup, export or deck file that you saved. Delete those yourself.
    </p>
    <template #actions>
      <KeyButton @press="events.closeDialog">Cancel</KeyButton>
      <KeyButton primary :disabled="events.working" @press="erase">
        {{ events.working ? 'Erasing…' : 'Erase the event' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
