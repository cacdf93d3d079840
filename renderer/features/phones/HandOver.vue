<script setup lang="ts">
import { ArrowRightLeft } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { PhoneRow } from '@shared/protocol/phones'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import { useGuests } from './guests'

const props = defineProps<{ phone: PhoneRow }>()
const room = useRoom()
const guests = useGuests()
const asking = ref(false)
const playerId = ref('')

const players = computed(() =>
  room.players.filter(({ id, archived }) => !archived && id !== props.phone.playerId),
)
const loser = computed(() => guests.admitted.find((other) => other.playerId === playerId.value))

function ask(): void {
  playerId.value = ''
  asking.value = true
}

async function handOver(): Promise<void> {
  const done = await send('phones.assign', { phoneId: props.phone.id, playerId: playerId.value })
  if (done !== undefined) asking.value = false
}
</script>

<template>
  <IconButton
    :icon="ArrowRightLeft"
    :label="`Hand ${phone.name}’s phone another seat`"
    :disabled="players.length === 0"
    @click="ask"
  />
  <ModalDialog v-if="asking" :title="`Hand ${phone.name}’s phone a seat`" @close="asking = false">
    <label class="field">
      From now on it plays for
      <select v-model="playerId">
        <option value="" disabled>Choose a player</option>
        <option v-for="{ id, name } in players" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <p class="hint">It will show their hand, and make their moves.</p>
    <p v-if="loser?.present" class="warning">
      The phone that <bdi>{{ loser.name }}</bdi> has now will be removed.
    </p>
    <template #actions>
      <KeyButton hotkey="Ctrl Enter" primary :disabled="!playerId" @press="handOver">
        Hand it over
      </KeyButton>
    </template>
  </ModalDialog>
</template>
