<script setup lang="ts">
import { computed } from 'vue'
import type { SittingView } from '@shared/protocol/tables'
import { callStatus } from '@renderer/features/calls/wording'
import type { TableClock } from '@renderer/features/extra-time/table-clock'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { openTools } from './tools'

/** On a table's card: its call, its vote and its extra time. A press opens its tools. */
const props = defineProps<{ sitting: SittingView; clock: TableClock | null }>()
const room = useRoom()

const signs = computed(() => {
  const { sitting, clock } = props
  const isHere = ({ sittingId }: { sittingId: string }): boolean => sittingId === sitting.id
  const call = room.calls.find(isHere)
  return [
    call && callStatus(call),
    room.decisions.find(isHere)?.vote && 'Voting',
    clock?.extraMinutes && `Extra time +${clock.extraMinutes} min · ${clock.text}`,
  ].flatMap((sign) => sign || [])
})
</script>

<template>
  <KeyButton v-if="signs.length > 0" class="signs" @press="openTools(sitting.id)">
    <span v-for="(sign, place) in signs" :key="place" class="clipped">{{ sign }}</span>
  </KeyButton>
</template>

<style scoped>
.key-button.signs {
  min-height: 1.6rem;
  margin-bottom: 0.2rem;
  padding-block: 0.1rem;
  background: var(--attention-wash);
  font-size: 0.88rem;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.clipped {
  display: block;
}
</style>
