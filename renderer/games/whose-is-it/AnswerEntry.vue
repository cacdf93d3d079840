<script setup lang="ts">
import { computed, nextTick, ref, shallowReactive, useTemplateRef, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { CardId } from '@shared/games/people/cards'
import { useTable } from '@renderer/table/table'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { namer } from '@renderer/ui/wording'
import { cardName, hasPhone, isPrivate } from '../people/match'
import { play, type WhoseMatch } from './match'

/** Goes round the seats that have no phone, at one key each. Any other can be picked. */
const props = defineProps<{ match: WhoseMatch; suspects: CardId[] }>()
const table = useTable()
const list = useTemplateRef('list')

const seats = [...props.match.names.keys()]
  .filter((seat) => !isPrivate(seat))
  .sort((one, other) => Number(hasPhone(one)) - Number(hasPhone(other)))
/** Typed, and not yet saved. */
const sent = shallowReactive(new Set<Seat>())
/** It stays put when a phone drops out, so that a key cannot fall on somebody else. */
const current = ref(awaitedAfter(null))
const last = ref('')

const names = computed(() => props.suspects.map((card) => table.people[card]?.name ?? ''))
const nameOf = computed(() => namer(props.match.names))

function hasAnswered(seat: Seat): boolean {
  return sent.has(seat) || props.match.view.answered.includes(seat)
}

function awaitedAfter(from: Seat | null): Seat | null {
  const start = from === null ? 0 : seats.indexOf(from) + 1
  const round = [...seats.slice(start), ...seats.slice(0, start)]
  return round.find((seat) => !hasPhone(seat) && !hasAnswered(seat)) ?? null
}

async function enter(card: CardId): Promise<void> {
  const seat = current.value
  if (seat === null) return
  sent.add(seat)
  current.value = awaitedAfter(seat)
  // The room must not learn one team's answer while others are thinking.
  last.value = table.sharedDisplay ? '' : `${nameOf.value(seat)} said ${cardName(card)}.`
  await play({ type: 'answer', seat, card })
  sent.delete(seat)
}

watch(
  () => props.match.view.answered,
  (now, before) => {
    const undone = before.find((seat) => !now.includes(seat))
    if (undone !== undefined && seats.includes(undone)) [current.value, last.value] = [undone, '']
  },
)
watch(current, async () => {
  await nextTick()
  list.value?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <template v-if="current !== null">
    <div class="row">
      <h2 class="prompt grow">
        What does {{ nameOf(current) }} say{{ hasAnswered(current) ? ' instead' : '' }}?
      </h2>
      <KeyButton hotkey="N" repeats @press="current = awaitedAfter(current)">Pass</KeyButton>
    </div>
    <div class="pairs">
      <KeyButton
        v-for="(card, index) in suspects"
        :key="card"
        :hotkey="String(index + 1)"
        primary
        repeats
        @press="enter(card)"
      >
        <ButtonName :name="names[index] ?? ''" :among="names" />
      </KeyButton>
    </div>
  </template>
  <h2 v-else class="prompt">
    {{
      seats.every(hasAnswered) && seats.length > 0
        ? 'All answers are in'
        : 'They answer on their phones'
    }}
  </h2>
  <p v-if="seats.length > 0" class="hint">{{ last }} Pick a name to enter or change its answer.</p>
  <div ref="list" class="seats pairs">
    <KeyButton
      v-for="seat in seats"
      :key="seat"
      :aria-pressed="seat === current"
      @press="current = seat"
    >
      <span v-if="hasAnswered(seat)" role="img" aria-label="Answered">✓ </span>
      <PlayerToken :name="match.names[seat] ?? ''" /> <bdi>{{ match.names[seat] }}</bdi>
    </KeyButton>
  </div>
</template>

<style scoped>
.seats {
  --token: 1.25em;

  align-content: start;
  min-height: 2.3rem;
  overflow-y: auto;
  font-size: 0.9rem;
  scrollbar-width: thin;
}
</style>
