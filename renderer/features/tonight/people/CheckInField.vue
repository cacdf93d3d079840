<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { isNewName } from '@renderer/features/players/new-names'
import SuggestField from '@renderer/ui/SuggestField.vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { onDevice } from '@renderer/link/token'
import { useKeys } from '@renderer/ui/keys'
import { useTonight } from '../tonight'
import { useRegulars } from './regulars'

const props = defineProps<{ focused?: boolean }>()
const room = useRoom()
const tonight = useTonight()
const { everybody } = useRegulars()
const holder = useTemplateRef('holder')

const here = computed(() => new Set(tonight.present.map(({ name }) => name)))
/** The same few letters find the next person who has not arrived yet. */
const choices = computed(() =>
  everybody.value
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

/** A field would run the lines together into one name. */
function takeList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? ''
  if (!/[\r\n]/.test(text.trim())) return
  event.preventDefault()
  tonight.dialog = { kind: 'paste', text }
}

function focus(): void {
  holder.value?.querySelector('input')?.focus()
}

onMounted(() => props.focused && focus())
useKeys({ keys: () => ['C'], press: focus })
</script>

<template>
  <div ref="holder" @paste="takeList">
    <SuggestField
      aria-label="Check in"
      :placeholder="`Check somebody in${onDevice ? '' : ' (C)'}`"
      :choices="choices"
      :players="room.players"
      :tag-of="tagOf"
      @pick="checkIn"
    />
  </div>
</template>
