<script setup lang="ts">
import { computed } from 'vue'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { Attendee } from '@shared/protocol/evening'
import { tableName, type VenueTable } from '@shared/protocol/tables'
import SeatingWishes from '@renderer/features/seating/SeatingWishes.vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { isolated } from '@renderer/ui/wording'
import { useTonight } from '../tonight'

const props = defineProps<{ player: Attendee }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const tonight = useTonight()

const who = computed(() => ({ playerId: props.player.id }))
const own = computed(() => tonight.sittingOf.get(props.player.id))
const title = computed(() => {
  const name = isolated(props.player.name)
  return own.value ? `${name}, at ${tableName(own.value.tableId, room.tableNames)}` : name
})
/** A dealt match and a heat say for themselves who is in them. */
const canLeave = computed(
  () => own.value && (own.value.finished || !(own.value.matchId ?? own.value.heat)),
)
const others = computed(() => room.tables.tables.filter(canBeJoined))

function canBeJoined({ sitting, named, closed }: VenueTable): boolean {
  if (!sitting) return named && !closed
  return sitting.id !== own.value?.id && !sitting.matchId && !sitting.heat
}

async function act<Type extends CommandType>(type: Type, fields: Fields<Type>): Promise<void> {
  if ((await send(type, fields)) !== undefined) emit('close')
}

/** Without a table, it is the one of this round that suits them best. */
function moveTo(table?: number | 'new'): Promise<void> {
  return act('seating.seat', { playerIds: [props.player.id], table })
}
</script>

<template>
  <ModalDialog :title="title" :wide="others.length > 0" @close="emit('close')">
    <!-- With the focus on a button, a second Enter would send them home. -->
    <div v-focus class="row wrapping" tabindex="-1">
      <KeyButton hotkey="G" @press="act('session.go-home', who)">Gone home</KeyButton>
      <KeyButton v-if="!player.played" hotkey="U" @press="act('session.undo-check-in', who)">
        Undo the check-in
      </KeyButton>
      <KeyButton v-if="canLeave" hotkey="O" @press="act('seating.unseat', who)">
        Leave the table
      </KeyButton>
      <KeyButton v-if="!own && room.tables.round" hotkey="F" @press="moveTo()"
        >Find them a seat</KeyButton
      >
      <KeyButton v-if="tonight.sittings.length > 0" hotkey="N" @press="moveTo('new')">
        To a new table
      </KeyButton>
    </div>
    <template v-if="others.length > 0">
      <p class="hint">Or move them to another table, or press a name to swap the two.</p>
      <div v-for="table in others" :key="table.id" class="row wrapping">
        <KeyButton class="move" :hotkey="numberKey(table.id)" @press="moveTo(table.id)">
          To <bdi>{{ table.name }}</bdi>
        </KeyButton>
        <KeyButton
          v-for="{ id, name } in table.sitting?.players"
          :key="id"
          class="swap"
          :aria-label="`Swap with ${name}`"
          @press="act('seating.swap', { playerIds: [player.id, id] })"
        >
          <PlayerName :name="name" />
        </KeyButton>
      </div>
    </template>
    <!-- Closed, since the player may be looking on. -->
    <details>
      <summary>Pin to a table, or keep apart</summary>
      <SeatingWishes :player-id="player.id" />
    </details>
  </ModalDialog>
</template>

<style scoped>
.wrapping {
  flex-wrap: wrap;
  outline: 0;
}

.row > .move {
  min-width: 8.4rem;
}

.row > .swap {
  max-width: 100%;
  border: 1px solid var(--raised);
  background: none;
}
</style>
