<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { clockwiseFrom, type Seat } from '@shared/base/seats'
import { countWarnings } from '@shared/games/call-me/real-cards'
import type { RealCardsView } from '@shared/games/call-me/view'
import { onDevice } from '@renderer/link/token'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useDraft } from '@renderer/link/draft'
import { useTable } from '@renderer/table/table'
import { stepOnEnter, vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { namer } from '@renderer/ui/wording'
import { roundKey, type CallMeMatch } from '../match'
import { play } from './referee'
import SeatName from './SeatName.vue'

type Typed = Record<Seat, string>

const props = defineProps<{ match: CallMeMatch; phase: RealCardsView }>()
const table = useTable()
const draft = useDraft<{ cards: Typed; keys: Typed }>(
  () => `counts ${roundKey(props.match)}`,
  () => ({ cards: {}, keys: {} }),
)
const inDealOrder = computed(() => clockwiseFrom(props.phase.dealer, props.phase.competitors))

function bySeat(typed: Typed): number[] {
  return props.match.view.players.map(({ seat }) =>
    props.phase.competitors.includes(seat) ? Number(typed[seat] || 0) : 0,
  )
}

const counts = computed(() => ({
  cards: bySeat(draft.value.cards),
  keys: bySeat(draft.value.keys),
}))

const uncounted = computed(() =>
  inDealOrder.value.find(
    (seat) =>
      !/^\d+$/.test(draft.value.cards[seat]?.trim() ?? '') ||
      !/^\d*$/.test(draft.value.keys[seat]?.trim() ?? ''),
  ),
)

const warnings = computed(() => {
  if (uncounted.value !== undefined) return []
  return countWarnings(counts.value.cards, counts.value.keys, props.match.view.rules.cardCounts)
})

function score(): void {
  if (uncounted.value === undefined) return void play({ type: 'count-cards', ...counts.value })
  table.notify(
    `Enter ${namer(props.match.names)(uncounted.value)}’s counts as whole numbers, 0 for none.`,
  )
}

/** Enter alone never scores counts that cannot be right. */
function scoreIfSound(): void {
  if (warnings.value.length === 0) score()
}

const form = useTemplateRef('form')
const begun = computed(() => Object.values(draft.value.cards).some(Boolean))

/** While the round is played no field has the keys, so the first digit has to find its own. */
function beginCount(digit: string): void {
  const seat = inDealOrder.value.find((each) => !draft.value.cards[each])
  if (seat === undefined) return
  draft.value.cards[seat] = digit
  form.value?.querySelector<HTMLInputElement>(`[data-seat='${seat}']`)?.focus()
}

useKeys({ keys: () => [...'0123456789'], press: beginCount, repeats: () => true })
</script>

<template>
  <PanelBody>
    <div ref="form" class="counts" @keydown.enter.exact="stepOnEnter($event, scoreIfSound)">
      <h2 class="eyebrow">At the end, count</h2>
      <span class="hint">Cards</span>
      <span class="hint">Keys</span>
      <template v-for="seat in inDealOrder" :key="seat">
        <span class="clipped"><SeatName :match="match" :seat="seat" /></span>
        <input
          v-model="draft.cards[seat]"
          v-focus="begun && seat === uncounted"
          :data-seat="seat"
          data-step
          inputmode="numeric"
          maxlength="3"
          :aria-label="`${match.names[seat]}’s cards`"
        />
        <input
          v-model="draft.keys[seat]"
          data-step
          inputmode="numeric"
          maxlength="3"
          placeholder="0"
          :aria-label="`${match.names[seat]}’s Keys`"
        />
      </template>
    </div>
    <p class="hint">
      {{ onDevice ? '' : 'Just start typing.' }} Safes count as cards, and only unspent Keys count.
    </p>
    <template #next>
      <p v-for="warning in warnings" :key="warning" class="warning" role="status">{{ warning }}</p>
      <slot name="tools" />
      <KeyButton hotkey="Ctrl Enter" primary large @press="score">
        {{ warnings.length > 0 ? 'Score it anyway' : 'Score the round' }}
      </KeyButton>
    </template>
  </PanelBody>
</template>

<style scoped>
.counts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 4rem 4rem;
  align-items: center;
  gap: 0.25rem 0.4rem;
}

.counts input {
  min-height: 2.1rem;
}
</style>
