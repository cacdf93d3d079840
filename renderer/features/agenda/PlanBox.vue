<script setup lang="ts">
import { computed } from 'vue'
import { slotsToCome, type Slot } from '@shared/agenda/timetable'
import { useQueue } from '@renderer/features/queue/queue'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { clockTime } from '@renderer/ui/wording'
import GoButton from './GoButton.vue'
import { useTimetable } from './order-clock'
import { useRunningOrder } from './running-order'
import { useStepStatus } from './step-status'
import StepButtons from './StepButtons.vue'
import { overText } from './wording'

const SHOWN = 2

const room = useRoom()
const navigation = useNavigation()
const queue = useQueue()
const order = useRunningOrder()
const times = useTimetable()
const status = useStepStatus()

const isTonights = computed(() => room.order.tonight && room.order.slots.length > 0)
const toCome = computed(() => slotsToCome(room.order.slots).slice(0, SHOWN))
/** Once the plan has begun, its next step is in the queue, which has the yellow button. */
const leads = computed(() => !order.begun && queue.items.length === 0)

function timeOf({ id }: Slot): string {
  const start = times.value.starts.get(id)
  return start === undefined ? '' : clockTime(start)
}

const edit = (): void => navigation.open('tonight', 'plan')
</script>

<template>
  <section v-if="isTonights" class="box stack" aria-label="Up next">
    <header class="row">
      <h2 class="grow">Up next</h2>
      <KeyButton class="minor" hotkey="R" @press="edit">Plan</KeyButton>
    </header>
    <div v-if="status">
      <b class="now">{{ status }}</b>
      <div class="row choices"><StepButtons minor /></div>
    </div>
    <ol v-if="toCome.length > 0">
      <li v-for="slot in toCome" :key="slot.id" class="row">
        <bdi class="grow clipped">{{ slot.title }}</bdi>
        {{ ' ' }}
        <span class="hint">{{ timeOf(slot) }}</span>
      </li>
    </ol>
    <!-- The tables are on this page, so there is no way back to them to offer. -->
    <GoButton v-if="order.playing?.kind !== 'tables'" :primary="leads" />
    <p v-if="times.over > 0" class="warning">{{ overText(times) }}</p>
  </section>
  <div v-else-if="allowed('order.add') || room.order.slots.length > 0" class="row">
    <KeyButton class="minor" hotkey="R" @press="edit">Plan the evening</KeyButton>
  </div>
</template>

<style scoped>
.now {
  overflow-wrap: anywhere;
}

.choices {
  flex-wrap: wrap;
  gap: 0 0.2rem;
}
</style>
