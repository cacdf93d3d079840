<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { stepTitle, type Step } from '@shared/agenda/plan'
import type { Slot } from '@shared/agenda/timetable'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { isOfRealPeople } from '@renderer/features/decks/in-play'
import { allowed } from '@renderer/link/allowed'
import { useNavigation } from '@renderer/table/navigation'
import NextStep from './NextStep.vue'
import OrderFields from './OrderFields.vue'
import { useRunningOrder } from './running-order'
import StepDialog from './StepDialog.vue'
import StepList from './StepList.vue'
import TemplateList from './TemplateList.vue'
import TemplatesDialog from './TemplatesDialog.vue'

const NEW_STEPS: { hotkey: string; step: Step }[] = [
  { hotkey: 'A', step: { kind: 'game', game: '', options: {}, split: 'automatic', minutes: null } },
  { hotkey: 'K', step: { kind: 'break', title: 'Break', minutes: 10 } },
  { hotkey: 'U', step: { kind: 'tournament', minutes: null } },
]

const room = useRoom()
const navigation = useNavigation()
const order = useRunningOrder()
const editing = shallowRef<{ step: Step; changing?: Slot } | null>(null)
const removed = shallowRef<{ step: Step; place: number } | null>(null)
const templatesOpen = ref(false)

function edit(slot: Slot): void {
  const step = order.detailOf(slot)?.step
  if (step) editing.value = { step, changing: slot }
}

async function remove(slot: Slot): Promise<void> {
  const [step, place] = [order.detailOf(slot)?.step, room.order.slots.indexOf(slot)]
  if (step && (await send('order.remove', { stepId: slot.id })) !== undefined) {
    removed.value = { step, place }
  }
}

function putBack(): void {
  if (removed.value) void send('order.add', removed.value)
  removed.value = null
}
</script>

<template>
  <div class="order">
    <div class="stack column">
      <NextStep v-if="room.order.slots.length > 0" class="box" />
      <section class="box stack">
        <StepList v-if="room.order.slots.length > 0" @edit="edit" @remove="remove" />
        <p v-else-if="!allowed('order.add')" class="hint">
          The plan is made on the host’s computer.
        </p>
        <template v-else>
          <h2>Plan the evening</h2>
          <p class="hint">Start from a template, or add games and breaks of your own.</p>
          <TemplateList />
        </template>
        <div v-if="allowed('order.add')" class="row adding">
          <KeyButton
            v-for="{ hotkey, step } in NEW_STEPS"
            :key="hotkey"
            :hotkey="hotkey"
            @press="editing = { step }"
          >
            Add a {{ step.kind }}
          </KeyButton>
          <KeyButton v-if="room.order.slots.length > 0" hotkey="T" @press="templatesOpen = true">
            Templates
          </KeyButton>
        </div>
        <KeyButton v-if="removed" hotkey="R" @press="putBack">
          Put <bdi>{{ stepTitle(removed.step, isOfRealPeople()) }}</bdi> back
        </KeyButton>
      </section>
    </div>
    <div class="stack column">
      <KeyButton
        :hotkey="navigation.onlyTable ? undefined : 'Esc'"
        @press="navigation.open('tonight')"
        >Done planning</KeyButton
      >
      <OrderFields v-if="room.order.slots.length > 0 && allowed('order.describe')" />
    </div>
  </div>
  <StepDialog v-if="editing" v-bind="editing" @close="editing = null" />
  <TemplatesDialog v-if="templatesOpen" @close="templatesOpen = false" />
</template>

<style scoped>
.order {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 20rem;
  align-items: start;
  gap: 0.8rem;
}

.column {
  gap: 0.8rem;
}

.column > .box {
  padding: 0.8rem 1rem;
}

.order :deep(h2) {
  font-size: 1.25rem;
}

.adding {
  flex-wrap: wrap;
}

@media (max-width: 800px) {
  .order {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
