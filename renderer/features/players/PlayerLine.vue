<script setup lang="ts">
import { Archive, ArchiveRestore, Eye, EyeOff, Merge, Pencil, Pin, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plainName } from '@shared/league/names'
import type { PlayerRow } from '@shared/protocol/players'
import { allowed } from '@renderer/link/allowed'
import { openPlayerPage } from '@renderer/features/standings/player-page'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import NameFields from './NameFields.vue'

const props = defineProps<{ player: PlayerRow; played: number }>()
const emit = defineEmits<{ seat: []; merge: []; erase: [] }>()
const room = useRoom()
const renaming = ref(false)
const name = ref('')
const nickname = ref('')

const wishing = computed(() => {
  const { pins, apart } = room.wishes
  return props.player.id in pins || apart.some((pair) => pair.includes(props.player.id))
})

const facts = computed(() => {
  const { player, played } = props
  const matches = `${played} ${played === 1 ? 'match' : 'matches'}`
  return [player.archived && 'Archived', player.unnamed && 'Unnamed online', matches]
    .filter(Boolean)
    .join(', ')
})

function startRenaming(): void {
  name.value = plainName(props.player)
  nickname.value = props.player.nickname ?? ''
  renaming.value = true
}

async function rename(): Promise<void> {
  const fields = { name: name.value, nickname: nickname.value.trim() || undefined }
  const reply = await send('player.rename', { playerId: props.player.id, ...fields })
  if (reply !== undefined) renaming.value = false
}
</script>

<template>
  <li v-if="renaming" class="row">
    <NameFields
      v-model:name="name"
      v-model:nickname="nickname"
      :label="`New name for ${player.name}`"
      @submit="rename"
    />
    <KeyButton primary @press="rename">Rename</KeyButton>
    <KeyButton hotkey="Esc" @press="renaming = false">Cancel</KeyButton>
  </li>
  <li v-else class="row">
    <p class="grow">
      <button type="button" class="name" @click="openPlayerPage(player.id)">
        <bdi>{{ player.name }}</bdi>
      </button>
    </p>
    <p class="hint">{{ facts }}</p>
    <IconButton
      v-if="allowed('wish.pin')"
      :icon="Pin"
      :class="{ wishing }"
      :label="`Pin ${player.name} to a table, or keep apart`"
      @click="emit('seat')"
    />
    <template v-if="allowed('player.rename')">
      <IconButton :icon="Pencil" :label="`Rename ${player.name}`" @click="startRenaming" />
      <IconButton
        :icon="player.unnamed ? EyeOff : Eye"
        :label="
          player.unnamed
            ? `Name ${player.name} on the site, web page and picture`
            : `Leave ${player.name} unnamed on the site, web page and picture`
        "
        @click="send('player.leave-unnamed', { playerId: player.id, unnamed: !player.unnamed })"
      />
      <IconButton :icon="Merge" :label="`Merge ${player.name}`" @click="emit('merge')" />
      <IconButton
        :icon="player.archived ? ArchiveRestore : Archive"
        :label="player.archived ? `Bring ${player.name} back` : `Archive ${player.name}`"
        @click="send('player.archive', { playerId: player.id, archived: !player.archived })"
      />
      <IconButton :icon="Trash2" :label="`Erase ${player.name}`" @click="emit('erase')" />
    </template>
  </li>
</template>

<style scoped>
li {
  padding-block: 0.35rem;
  border-top: 1px solid var(--raised);
}

.wishing :deep(svg) {
  color: var(--accent);
  fill: currentcolor;
}

.name {
  padding: 0;
  border: 0;
  background: none;
  font-size: 1.1rem;
  font-weight: 600;
  text-align: start;
  text-decoration: underline var(--line);
  text-underline-offset: 0.2em;
  cursor: pointer;
}
</style>
