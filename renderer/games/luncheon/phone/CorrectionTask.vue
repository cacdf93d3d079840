<script setup lang="ts">
import { computed } from 'vue'
import type { GuestList } from '@shared/games/luncheon/state'
import { useMatchDraft } from '@renderer/table/phone/match-draft'
import { samePicks } from '../../people/picks'
import GuestsTask from './GuestsTask.vue'
import { play, type LuncheonPhoneMatch } from './match'

const props = defineProps<{ match: LuncheonPhoneMatch; list: GuestList }>()
const emit = defineEmits<{ close: [] }>()

const guests = useMatchDraft(
  'correction',
  () => [...props.list.guests],
  () => props.list,
)
const unchanged = computed(() => samePicks(guests.value, props.list.guests))

function giveUp(): void {
  guests.value = [...props.list.guests]
  emit('close')
}

async function announce(): Promise<void> {
  if (await play({ type: 'correct', guests: guests.value })) emit('close')
}
</script>

<template>
  <GuestsTask
    v-model="guests"
    :match="match"
    :rule="list.rule"
    action="Announce the correction"
    :disabled="unchanged"
    @send="announce"
  >
    <button type="button" @click="giveUp">Hide, and change nothing</button>
  </GuestsTask>
</template>
