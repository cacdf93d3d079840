<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { dateAndTime } from '@renderer/ui/wording'
import { useLastChange } from './last-change'
import { worded } from './change-wording'
import { usePages } from './pages'

const room = useRoom()
const lastChange = useLastChange()

const { items, hasMore, showMore } = usePages(async (before?: number) => {
  const { changes, next } = await room.request('change.page', { before })
  return { items: changes, next }
})

const entries = computed(() => items.value?.map((change) => ({ ...change, ...worded(change) })))

async function reverse(change: number, sentence: string): Promise<void> {
  const reply = await send('change.reverse', { change })
  if (reply) lastChange.announce({ change: reply.change, text: `Reversed: ${sentence}` })
}
</script>

<template>
  <p v-if="entries?.length === 0" class="box hint">
    No changes yet. Enter, correct or void a result, or give points, and it is logged here.
  </p>
  <ol v-else-if="entries" class="box tight" aria-label="Changes">
    <li v-for="{ number, madeAt, sentence, details, reversible } in entries" :key="number">
      <p class="hint">{{ dateAndTime(madeAt) }}</p>
      <div>
        <p class="sentence">{{ sentence }}</p>
        <p v-for="{ label, text } in details" :key="label" class="detail">
          <span class="hint">{{ label }}</span> <span>{{ text }}</span>
        </p>
      </div>
      <KeyButton v-if="reversible" @press="reverse(number, sentence)">Reverse</KeyButton>
      <p v-else class="hint">Changed since</p>
    </li>
  </ol>
  <KeyButton v-if="hasMore" @press="showMore">Show earlier changes</KeyButton>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 8.5rem minmax(0, 1fr) 6.5rem;
  align-items: baseline;
  gap: 0.8rem;
  padding-block: 0.5rem;
}

li + li {
  border-top: 1px solid var(--raised);
}

li > :last-child {
  justify-self: end;
}

.sentence {
  font-weight: 700;
}

.detail {
  display: grid;
  grid-template-columns: 3.9rem minmax(0, 1fr);
  align-items: baseline;
}
</style>
