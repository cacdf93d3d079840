<script setup lang="ts">
import { computed } from 'vue'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { Attendee } from '@shared/protocol/evening'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import { useLeagueNight } from './league-night'

const props = defineProps<{ player: Attendee }>()
const emit = defineEmits<{ close: [] }>()
const leagueNight = useLeagueNight()

const who = computed(() => ({ playerId: props.player.id }))
const own = computed(() =>
  leagueNight.seating?.tables.find(({ players }) =>
    players.some(({ id }) => id === props.player.id),
  ),
)
const others = computed(
  () => leagueNight.seating?.tables.filter((table) => table !== own.value) ?? [],
)

async function act<Type extends CommandType>(type: Type, fields: Fields<Type>): Promise<void> {
  if ((await send(type, fields)) !== undefined) emit('close')
}

function moveTo(table: number | 'new'): Promise<void> {
  return act('seating.seat', { playerIds: [props.player.id], table })
}
</script>

<template>
  <ModalDialog
    :title="own ? `${player.name}, at table ${own.number}` : player.name"
    :wide="others.length > 0"
    @close="emit('close')"
  >
    <!-- With the focus on a button, a second Enter would send them home. -->
    <div v-focus class="row wrapping" tabindex="-1">
      <KeyButton hotkey="G" @press="act('session.go-home', who)">Gone home</KeyButton>
      <KeyButton v-if="!player.played" hotkey="U" @press="act('session.undo-check-in', who)">
        Undo the check-in
      </KeyButton>
      <KeyButton v-if="own" hotkey="O" @press="act('seating.unseat', who)">Sit out</KeyButton>
      <KeyButton v-if="leagueNight.seating" hotkey="N" @press="moveTo('new')">
        Open a new table
      </KeyButton>
    </div>
    <template v-if="others.length > 0">
      <p class="hint">Or move them to another table, or press a name to swap the two.</p>
      <div v-for="{ number, players } in others" :key="number" class="row wrapping">
        <KeyButton class="move" :hotkey="numberKey(number)" @press="moveTo(number)"
          >To table {{ number }}</KeyButton
        >
        <KeyButton
          v-for="{ id, name } in players"
          :key="id"
          class="swap"
          :aria-label="`Swap with ${name}`"
          @press="act('seating.swap', { playerIds: [player.id, id] })"
        >
          <bdi>{{ name }}</bdi>
        </KeyButton>
      </div>
    </template>
  </ModalDialog>
</template>

<style scoped>
.wrapping {
  flex-wrap: wrap;
  outline: 0;
}

.row > .move {
  width: 8.4rem;
}

.row > .swap {
  max-width: 100%;
  border: 1px solid var(--raised);
  background: none;
}
</style>
