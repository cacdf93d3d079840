<script setup lang="ts">
import { computed, ref } from 'vue'
import { byName } from '@shared/base/text'
import type { PlayerRow } from '@shared/protocol/players'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ player: PlayerRow }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const intoId = ref('')

const others = computed(() => room.players.filter(({ id }) => id !== props.player.id).sort(byName))
const into = computed(() => others.value.find(({ id }) => id === intoId.value))

async function merge(kept: PlayerRow): Promise<void> {
  const reply = await send('player.merge', { playerId: props.player.id, intoId: kept.id })
  if (reply !== undefined) emit('close')
}
</script>

<template>
  <ModalDialog :title="`Merge ${isolated(player.name)}`" @close="emit('close')">
    <label class="field">
      <span>Who else on the list is the same person?</span>
      <select v-model="intoId">
        <option value="" disabled>Choose a player</option>
        <option v-for="{ id, name } in others" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <p v-if="into">
      All the results and points of
      <b
        ><bdi>{{ player.name }}</bdi></b
      >
      go to
      <b
        ><bdi>{{ into.name }}</bdi></b
      >, whose name is kept. This cannot be undone.
    </p>
    <template #actions>
      <KeyButton @press="emit('close')">Cancel</KeyButton>
      <KeyButton primary :disabled="!into" @press="into && merge(into)">Merge</KeyButton>
    </template>
  </ModalDialog>
</template>
