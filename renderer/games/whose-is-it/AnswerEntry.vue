<script setup lang="ts">
import { computed, ref, shallowReactive, watch } from 'vue'
import { clockwiseFrom, type Seat } from '@shared/base/seats'
import { listed } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import { useTable } from '@renderer/table/table'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { namer } from '@renderer/ui/wording'
import { cardName, hasPhone, isPrivate } from '../people/match'
import { play, type WhoseMatch } from './match'

const MOST_NAMED = 8

/** Goes round the seats that have no phone, at one key each. Any other can be picked. */
const props = defineProps<{ match: WhoseMatch; suspects: CardId[] }>()
const table = useTable()

const seats = [...props.match.names.keys()]
/** Typed, and not yet saved. */
const sent = shallowReactive(new Set<Seat>())
/** It stays put when a phone drops out, so that a key cannot fall on somebody else. */
const current = ref(awaitedAfter(-1))
const last = ref('')

const names = computed(() => props.suspects.map((card) => table.people[card]?.name ?? ''))
const nameOf = computed(() => namer(props.match.names))
const choices = computed(() => seats.filter((seat) => !isPrivate(seat)))
const missing = computed(() => {
  const all = seats.filter((seat) => !hasAnswered(seat)).map(nameOf.value)
  const more = all.length - MOST_NAMED
  return listed(more > 0 ? [...all.slice(0, MOST_NAMED), `${more} more`] : all)
})

function hasAnswered(seat: Seat): boolean {
  return sent.has(seat) || props.match.view.answered.includes(seat)
}

function awaitedAfter(from: Seat): Seat | null {
  return clockwiseFrom(from, seats).find((seat) => !hasPhone(seat) && !hasAnswered(seat)) ?? null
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

/** Space has to go on revealing. */
function leaveField({ target }: Event): void {
  if (target instanceof HTMLElement) target.blur()
}

watch(
  () => props.match.view.answered,
  (now, before) => {
    const undone = before.find((seat) => !now.includes(seat))
    if (undone === undefined || isPrivate(undone)) return
    current.value = undone
    last.value = ''
  },
)
</script>

<template>
  <template v-if="current !== null">
    <div class="row">
      <PlayerToken :name="match.names[current] ?? ''" />
      <h2 class="prompt grow clipped">{{ nameOf(current) }} says…</h2>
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
    {{ missing ? 'They answer on their phones' : 'All answers are in' }}
  </h2>
  <label v-if="choices.length > 0" class="field">
    <span class="hint">Enter or change the answer of</span>
    <select v-model="current" @change="leaveField">
      <option :value="null">Nobody</option>
      <option v-for="seat in choices" :key="seat" :value="seat">
        {{ nameOf(seat) }}{{ hasAnswered(seat) ? ' (answered)' : '' }}
      </option>
    </select>
  </label>
  <p v-if="last" class="hint">{{ last }}</p>
  <p v-if="missing" class="hint">Still to answer: {{ missing }}.</p>
</template>
