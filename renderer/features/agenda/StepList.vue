<script setup lang="ts">
import { ArrowDown, ArrowUp, Pencil, Repeat, SkipForward, Trash2, Undo2 } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import type { Slot } from '@shared/agenda/timetable'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import { useTimetable } from './order-clock'
import { clockTime } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { useRunningOrder } from './running-order'
import { detailText } from './wording'

const STATES = { waiting: '', now: 'Now', done: 'Done', skipped: 'Skipped' }

const emit = defineEmits<{ edit: [slot: Slot]; remove: [slot: Slot] }>()
const room = useRoom()
const order = useRunningOrder()
const times = useTimetable()
const mayEdit = allowed('order.change')
const list = useTemplateRef('list')

function timeOf({ id }: Slot): string {
  const start = times.value.starts.get(id)
  return start === undefined ? '' : clockTime(start)
}

function hintOf(slot: Slot): string {
  const detail = order.detailOf(slot)
  return detail && (slot.state === 'waiting' || slot.state === 'now') ? detailText(detail) : ''
}

async function move({ id }: Slot, by: number): Promise<void> {
  if (!mayEdit) return
  const focused = document.activeElement
  await send('order.move', { stepId: id, by })
  await nextTick()
  // A line that the browser moves loses the focus.
  if (focused instanceof HTMLElement && list.value?.contains(focused)) focused.focus()
}
</script>

<template>
  <ol ref="list" aria-label="Steps">
    <li
      v-for="(slot, index) in room.order.slots"
      :key="slot.id"
      class="row"
      :class="slot.state"
      @keydown.up.prevent.stop="move(slot, -1)"
      @keydown.down.prevent.stop="move(slot, 1)"
    >
      <span class="time">{{ timeOf(slot) }}</span>
      <span class="grow">
        <b
          ><bdi>{{ slot.title }}</bdi></b
        >
        <span class="hint">{{
          [STATES[slot.state], hintOf(slot)].filter(Boolean).join(' · ')
        }}</span>
      </span>
      <template v-if="slot.state === 'waiting'">
        <span class="minutes">{{ slot.minutes }} min</span>
        <IconButton
          v-if="mayEdit"
          :icon="Pencil"
          :label="`Change ${slot.title}`"
          @click="emit('edit', slot)"
        />
        <IconButton
          v-if="mayEdit"
          :icon="ArrowUp"
          :label="`Move ${slot.title} up`"
          :aria-disabled="index === 0"
          @click="move(slot, -1)"
        />
        <IconButton
          v-if="mayEdit"
          :icon="ArrowDown"
          :label="`Move ${slot.title} down`"
          :aria-disabled="index === room.order.slots.length - 1"
          @click="move(slot, 1)"
        />
        <IconButton
          :icon="SkipForward"
          :label="`Skip ${slot.title}`"
          @click="send('order.skip', { stepId: slot.id })"
        />
        <IconButton
          v-if="mayEdit"
          :icon="Trash2"
          :label="`Remove ${slot.title}`"
          @click="emit('remove', slot)"
        />
      </template>
      <template v-else>
        <IconButton
          v-if="slot.state !== 'skipped'"
          :icon="Repeat"
          :label="`Repeat ${slot.title}`"
          @click="send('order.repeat', { stepId: slot.id })"
        />
        <IconButton
          :icon="Undo2"
          :label="`Go back to ${slot.title}`"
          @click="send('order.go-back', { stepId: slot.id })"
        />
      </template>
    </li>
  </ol>
</template>

<style scoped>
li {
  gap: 0.2rem;
  padding: 0.3rem 0.4rem 0.3rem 0.6rem;
  border-left: 0.25rem solid transparent;
  line-height: 1.15;
}

li + li {
  border-top: 1px solid var(--raised);
}

.now {
  border-left-color: var(--accent);
}

.done,
.skipped {
  color: var(--muted);
}

.skipped b {
  text-decoration: line-through;
}

.time,
.minutes {
  flex: none;
  min-width: 3.3rem;
  font-variant-numeric: tabular-nums;
}

.minutes {
  padding-inline: 0.4rem;
}

.hint {
  display: block;
}

li > :deep(.icon-button) {
  width: 2rem;
  height: 2rem;
}

[aria-disabled='true'] {
  opacity: 0.35;
}
</style>
