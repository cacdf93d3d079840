<script setup lang="ts">
import type { Fields } from '@shared/protocol/commands'
import { PLAN_LIMITS } from '@shared/agenda/plan'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import { clockTime } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import DeckPicker from '@renderer/features/decks/DeckPicker.vue'
import { useRunningOrder } from './running-order'

/** A time that is longer ago than this means tomorrow's. */
const JUST_PAST_MS = 3_600_000

const room = useRoom()
const order = useRunningOrder()

async function describe(
  { target }: Event,
  fieldsFor: (typed: string) => Fields<'order.describe'>,
): Promise<void> {
  const field = target as HTMLInputElement
  const reply = await send('order.describe', fieldsFor(field.value))
  if (reply === undefined) field.value = field.defaultValue
}

function nextTimeAt(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number)
  const time = new Date()
  time.setHours(hours, minutes, 0, 0)
  if (time.getTime() < Date.now() - JUST_PAST_MS) time.setDate(time.getDate() + 1)
  return time.getTime()
}
</script>

<template>
  <!-- The attribute alone is bound, so that a guest's arrival does not wipe what is being typed. -->
  <section :key="room.order.slots[0]?.id" class="box stack" aria-label="About the plan">
    <label class="row">
      Name
      <input
        class="grow"
        dir="auto"
        :value.attr="room.order.name"
        @change="describe($event, (name) => ({ name }))"
      />
    </label>
    <label class="row">
      <span class="grow">Minutes you have</span>
      <input
        type="number"
        min="1"
        :max="PLAN_LIMITS.minutes"
        :value.attr="room.order.allowed"
        @change="describe($event, (typed) => ({ allowed: typed ? Number(typed) : null }))"
      />
    </label>
    <DeckPicker />
    <CheckField
      :model-value="room.order.planning?.endsOnNames ?? false"
      @update:model-value="send('order.describe', { endsOnNames: $event })"
    >
      End on everybody’s names, with no podium
    </CheckField>
    <template v-if="!order.begun">
      <label class="row">
        <span class="grow">People expected</span>
        <input
          type="number"
          min="2"
          :max="PLAN_LIMITS.people"
          :value.attr="room.order.planning?.expected"
          @change="describe($event, (typed) => ({ expected: Number(typed) }))"
        />
      </label>
      <label class="row">
        <span class="grow">Starts at</span>
        <input
          type="time"
          :value.attr="room.order.startsAt && clockTime(room.order.startsAt)"
          @change="describe($event, (typed) => ({ startsAt: typed ? nextTimeAt(typed) : null }))"
        />
      </label>
    </template>
  </section>
</template>
