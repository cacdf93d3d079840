<script setup lang="ts">
import { titleOf } from '@shared/games/titles'
import type { LoggedDecision } from '@shared/protocol/decisions'
import DecisionLine from '@renderer/features/decisions/DecisionLine.vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { dateAndTime, isolated } from '@renderer/ui/wording'
import { usePages } from './pages'

const room = useRoom()

const { items, hasMore, showMore } = usePages(
  async (before?: number) => {
    const { decisions, next } = await room.request('decision.page', { before })
    return { items: decisions, next }
  },
  () => room.decisions.map(({ log }) => log.length).join(),
)

function placeOf({ table, game }: LoggedDecision): string {
  return [table, game && titleOf(game)].flatMap((part) => (part ? isolated(part) : [])).join(', ')
}
</script>

<template>
  <p v-if="items?.length === 0" class="box hint">
    No close calls yet. Toss a coin, draw a player or take a vote in a table’s Referee’s tools, and
    it is logged here.
  </p>
  <ol v-else-if="items" class="box tight" aria-label="Close calls">
    <li v-for="decision in items" :key="decision.id">
      <p class="hint">{{ dateAndTime(decision.madeAt) }}</p>
      <p>{{ placeOf(decision) }}</p>
      <DecisionLine :decision="decision" />
    </li>
  </ol>
  <KeyButton v-if="hasMore" @press="showMore">Show earlier close calls</KeyButton>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.8rem;
  padding-block: 0.5rem;
}

li + li {
  border-top: 1px solid var(--raised);
}

li > p {
  width: 12rem;
  overflow-wrap: anywhere;
}

li > .hint {
  width: 8.5rem;
}

li > :last-child {
  flex: 1 1 16rem;
}
</style>
