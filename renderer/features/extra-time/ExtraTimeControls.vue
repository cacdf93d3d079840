<script setup lang="ts">
import type { SittingView } from '@shared/protocol/tables'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import { clockInWords, useTableClock } from './table-clock'

const MINUTES = [1, 3, 5, 10]

const props = defineProps<{ sitting: SittingView }>()
const clock = useTableClock(() => props.sitting.tableId)
</script>

<template>
  <section class="stack" aria-label="Extra time">
    <h3 class="eyebrow">Extra time</h3>
    <p v-if="clock" role="timer">{{ clockInWords(clock) }}</p>
    <p v-else class="hint">This table has no timer, so extra time counts down from now.</p>
    <div class="row">
      <KeyButton
        v-for="minutes in MINUTES"
        :key="minutes"
        :hotkey="numberKey(minutes)"
        @press="send('time.extend', { sittingId: sitting.id, minutes })"
      >
        +{{ minutes }} min
      </KeyButton>
      <KeyButton
        v-if="clock?.extraMinutes"
        class="minor"
        @press="send('time.take-back', { sittingId: sitting.id })"
      >
        Take it back
      </KeyButton>
    </div>
  </section>
</template>

<style scoped>
[role='timer'] {
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}
</style>
