<script setup lang="ts">
import type { OwnNaming } from '@shared/games/call-me/seat-view'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import { isolated } from '@renderer/ui/wording'
import { wordsLabel } from '../wording'
import GameNameEntry from './GameNameEntry.vue'
import type { CallMePhoneMatch } from './match'

const props = defineProps<{ match: CallMePhoneMatch; own: OwnNaming }>()
const phone = usePhone()
const changing = useTurnDraft('changing', () => false)

async function take(name: string): Promise<void> {
  if (await phone.play({ type: 'take-name', seat: props.match.seat, name })) changing.value = false
}
</script>

<template>
  <PhoneTask
    v-if="own.name === null || changing"
    :title="own.category"
    :hint="`Choose your Game Name: ${wordsLabel(own.words)}.`"
  >
    <GameNameEntry :words="own.words" :start="own.name ?? ''" @enter="take" />
  </PhoneTask>
  <PhoneTask
    v-else
    :title="`“Call me ${isolated(own.name)}”`"
    hint="Everyone’s names are shown when the round starts."
  >
    <template #actions>
      <button type="button" @click="changing = true">Change it</button>
    </template>
  </PhoneTask>
</template>
