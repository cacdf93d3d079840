<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { Named } from '@shared/league/ledger'
import { useRoom } from '@renderer/link/room'
import { useKeys } from '@renderer/ui/keys'
import { send } from '@renderer/link/commands'
import { isNewName } from '@renderer/features/score-pad/new-names'
import SuggestField from '@renderer/features/score-pad/SuggestField.vue'
import { useLeagueNight } from './league-night'

const props = defineProps<{ players: Named[]; focused?: boolean }>()
const room = useRoom()
const leagueNight = useLeagueNight()
const holder = useTemplateRef('holder')

const here = computed(() => new Set(leagueNight.present.map(({ name }) => name)))
/** The same few letters find the next person who has not arrived yet. */
const choices = computed(() =>
  props.players
    .map(({ name }) => name)
    .sort((a, b) => Number(here.value.has(a)) - Number(here.value.has(b))),
)

function tagOf(name: string): string {
  if (here.value.has(name)) return 'here'
  return isNewName(name, room.players) ? 'new' : ''
}

function checkIn(name: string): void {
  // The field also gives up what was half typed when it is left, which must not become a player.
  if (holder.value?.matches(':focus-within')) void send('session.check-in', { name })
}

function focus(): void {
  holder.value?.querySelector('input')?.focus()
}

onMounted(() => props.focused && focus())
useKeys({ keys: () => ['C'], press: focus })
</script>

<template>
  <div ref="holder">
    <SuggestField
      aria-label="Check in"
      :placeholder="focused ? 'Type a name, then Enter' : 'Check somebody in (C)'"
      :choices="choices"
      :players="room.players"
      :tag-of="tagOf"
      @pick="checkIn"
    />
  </div>
</template>
