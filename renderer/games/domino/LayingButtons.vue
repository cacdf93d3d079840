<script setup lang="ts">
import { computed } from 'vue'
import type { Side } from '@shared/games/domino/grid'
import type { LaidCard, View } from '@shared/games/domino/state'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardName } from '../people/match'
import { play, SIDE_LABELS } from './match'

const props = defineProps<{ table: View; laid: LaidCard[]; quiet: boolean }>()

const isLaid = (slot: number): boolean => props.laid.some((card) => card.slot === slot)

const hand = computed(() =>
  (props.table.hands[props.table.player] ?? []).map((card, slot) => ({
    value: slot,
    number: slot + 1,
    label: card === null ? 'Face down' : cardName(card),
    chosen: isLaid(slot),
  })),
)

function moveLast(side: Side): void {
  const last = props.laid.at(-1)
  if (last) void play({ type: 'lay', slot: last.slot, side })
}
</script>

<template>
  <ChoiceButtons
    :class="{ crowded: hand.length > 8 }"
    :choices="hand"
    :primary="laid.length === 0 && !quiet"
    @pick="play({ type: isLaid($event) ? 'take-back' : 'lay', slot: $event })"
  />
  <div
    class="pairs"
    :class="{ crowded: hand.length > 8 }"
    role="group"
    aria-label="Move the card just laid"
  >
    <KeyButton
      v-for="({ word, key }, side) in SIDE_LABELS"
      :key="side"
      :hotkey="key"
      :disabled="laid.length === 0 || !table.cells.some((cell) => cell.side === side)"
      @press="moveLast(side)"
    >
      {{ word }}
    </KeyButton>
  </div>
</template>

<style scoped>
.crowded {
  gap: 0.2rem;
}

.crowded > :deep(button) {
  min-height: 1.8rem;
  padding-block: 0;
}
</style>
