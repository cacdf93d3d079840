<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useBreakClock, useTimetable } from './order-clock'
import { send } from '@renderer/link/commands'
import { usePrivateEvents } from '@renderer/features/events/private-events'
import GoButton from './GoButton.vue'
import { useRunningOrder } from './running-order'
import { useStepStatus } from './step-status'
import StepButtons from './StepButtons.vue'
import { endText, overText } from './wording'

const room = useRoom()
const order = useRunningOrder()
const events = usePrivateEvents()
const times = useTimetable()
const clock = useBreakClock()
const stepStatus = useStepStatus()

const isOver = computed(() => !order.lead && room.evening?.session?.ended)
const status = computed(() => {
  if (isOver.value) return 'The evening is over'
  return stepStatus.value || (order.next ? '' : 'That was the last step')
})
</script>

<template>
  <section class="stack" aria-label="Next step">
    <h2 v-if="status" class="prompt">{{ status }}</h2>
    <p v-if="isOver" class="hint">
      Its results are under League, History.
      <template v-if="events.on"
        >Once the guests have gone, end the event in the purple bar.</template
      >
    </p>
    <GoButton primary large />
    <div class="row choices">
      <StepButtons />
      <KeyButton
        v-if="order.next && (clock || !order.now)"
        hotkey="S"
        @press="send('order.skip', { stepId: order.next.id })"
      >
        Skip the next step
      </KeyButton>
    </div>
    <p v-if="times.end !== null" class="hint">{{ endText(times) }}</p>
    <p v-if="times.over > 0" class="warning" role="status">{{ overText(times) }}</p>
  </section>
</template>

<style scoped>
.choices {
  flex-wrap: wrap;
}

.choices:empty {
  display: none;
}

.warning {
  font-size: 1rem;
  font-weight: 700;
}
</style>
