<script setup lang="ts">
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useBreakClock } from './order-clock'
import { useRunningOrder } from './running-order'

const EXTRA_MINUTES = 5

/** For the step that is under way. `minor` ones are small, and leave their keys to the page. */
defineProps<{ minor?: boolean }>()
const order = useRunningOrder()
const inBreak = useBreakClock()
</script>

<template>
  <KeyButton
    v-if="inBreak"
    :class="{ minor }"
    :hotkey="minor ? undefined : 'E'"
    repeats
    @press="send('order.extend-break', { minutes: EXTRA_MINUTES })"
  >
    {{ EXTRA_MINUTES }} more minutes
  </KeyButton>
  <KeyButton
    v-if="order.now"
    :class="{ minor }"
    :hotkey="minor ? undefined : 'F'"
    @press="send('order.finish', {})"
  >
    {{ inBreak ? 'End the break' : 'Mark it done' }}
  </KeyButton>
</template>
