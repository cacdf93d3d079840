<script setup lang="ts">
import { computed, ref } from 'vue'
import type { HeatView, SeatView, TournamentView } from '@shared/protocol/tournaments'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { entrantsCalled, entrantsIn, notBegun, roundOf } from './order-of-play'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
const typed = ref('')
const first = ref<{ heat: HeatView; seat: SeatView } | null>(null)
const swapped = ref('')

const heats = computed(() => {
  const found = typed.value.trim() ? entrantsCalled(props.view.entrants, typed.value) : null
  return notBegun(props.view.heats)
    .filter((heat) => !first.value || roundOf(heat) === roundOf(first.value.heat))
    .filter((heat) => !first.value || heat.group === first.value.heat.group)
    .filter((heat) => !found || entrantsIn(heat).some((entrant) => found.includes(entrant)))
})

function labelOf({ entrant, awaiting }: SeatView): string {
  return entrant === null ? (awaiting ?? '') : isolated(running.nameOf(entrant))
}

function isFirst(heat: HeatView, seat: SeatView): boolean {
  return first.value?.heat.id === heat.id && first.value.seat.source === seat.source
}

async function pick(heat: HeatView, seat: SeatView): Promise<void> {
  const [other, isAgain] = [first.value, isFirst(heat, seat)]
  first.value = other ? null : { heat, seat }
  typed.value = swapped.value = ''
  if (!other || isAgain) return
  const reply = await send('heat.swap', {
    tournamentId: props.view.id,
    seats: [
      { heat: other.heat.id, source: other.seat.source },
      { heat: heat.id, source: seat.source },
    ],
  })
  if (reply !== undefined) swapped.value = `Swapped ${labelOf(other.seat)} and ${labelOf(seat)}.`
}
</script>

<template>
  <ModalDialog title="Swap two seats" wide @close="running.closeDialog">
    <div class="row">
      <p class="prompt grow" role="status">
        {{ first ? `Swap ${labelOf(first.seat)} with whom?` : swapped || 'Press a name.' }}
      </p>
      <input
        v-model="typed"
        v-focus
        aria-label="Find a name"
        placeholder="Find a name"
        dir="auto"
      />
    </div>
    <div class="stack heats">
      <div v-for="heat in heats" :key="heat.id" class="row" role="group" :aria-label="heat.title">
        <span class="hint">{{ heat.title }}{{ heat.status === 'bye' ? ' (bye)' : '' }}</span>
        <KeyButton
          v-for="seat in heat.seats.filter(({ empty }) => !empty)"
          :key="seat.source"
          :aria-pressed="isFirst(heat, seat)"
          @press="pick(heat, seat)"
        >
          {{ labelOf(seat) }}
        </KeyButton>
      </div>
      <p v-if="heats.length === 0" class="hint">No seat that can be swapped has that name.</p>
    </div>
    <template #actions>
      <KeyButton primary @press="running.closeDialog">Done</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.heats {
  max-height: 60vh;
  padding: 0.25rem;
  overflow-y: auto;
}

.heats > .row {
  flex-wrap: wrap;
}

.heats span.hint {
  min-width: 9.5rem;
}
</style>
