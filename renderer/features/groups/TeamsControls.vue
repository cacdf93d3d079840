<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { drawnTeam } from './team-naming'
import TeamNamesDialog from './TeamNamesDialog.vue'

const room = useRoom()
const name = ref('')
const field = useTemplateRef('field')
const renaming = ref(false)

const teams = computed(() => {
  const { id = '', lineup } = room.match ?? {}
  return (lineup?.teams ?? []).map((members, team) =>
    drawnTeam(id, (lineup?.leads.length ?? 0) + team, lineup?.names[team] ?? '', members),
  )
})

async function join(): Promise<void> {
  if (!room.match) return
  const reply = await send('groups.join', { matchId: room.match.id, name: name.value })
  if (reply === undefined) return
  name.value = ''
  // So that Space goes on with the game.
  field.value?.blur()
}
</script>

<template>
  <h2 class="prompt">The teams are on show</h2>
  <p class="hint">To show them again later, open the menu.</p>
  <KeyButton hotkey="R" @press="renaming = true">Rename the teams</KeyButton>
  <form v-if="!room.match?.finished && allowed('groups.join')" class="row" @submit.prevent="join">
    <input
      ref="field"
      v-model="name"
      class="grow"
      aria-label="Latecomer’s name"
      placeholder="A latecomer’s name"
      autocomplete="off"
      dir="auto"
    />
    <KeyButton @press="join">Add to a team</KeyButton>
  </form>
  <TeamNamesDialog v-if="renaming" :teams="teams" @close="renaming = false" />
</template>
