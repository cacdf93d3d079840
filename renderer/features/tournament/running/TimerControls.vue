<script setup lang="ts">
import { computed } from 'vue'
import type { RoundTimer, TournamentView } from '@shared/protocol/tournaments'
import StillPlaying from '@renderer/features/extra-time/StillPlaying.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { roundTimeLeftMs, useRoundClock } from '../round-clock'
import { LONGEST_HEAT } from '../setup/answers'
import { send } from '@renderer/link/commands'

const MINUTE_MS = 60_000

const props = defineProps<{ view: TournamentView }>()
const clock = useRoundClock(() => props.view.id)

/** Long enough for every game of the series that are being played. */
const minutes = computed(() => {
  const { setup, heats } = props.view
  const playing = heats.filter(({ status }) => status === 'ready')
  const games = Math.max(1, ...playing.map(({ bestOf }) => bestOf ?? 1))
  return Math.min(LONGEST_HEAT, games * setup.minutes)
})
const leftMs = (): number => roundTimeLeftMs(props.view.id) ?? minutes.value * MINUTE_MS

const isUp = computed(() => clock.value?.state === 'over')
const isRunning = computed(() => props.view.timer?.running ?? false)

function set(timer: RoundTimer | null): void {
  void send('round.time', { tournamentId: props.view.id, timer })
}
</script>

<template>
  <section class="box stack" aria-label="Round timer">
    <div class="row">
      <p
        class="face grow"
        :class="{ idle: !isRunning, up: isUp, long: (clock?.seconds ?? 60 * minutes) >= 6000 }"
        role="timer"
      >
        {{ isUp ? 'Time is up' : (clock?.text ?? `${minutes}:00`) }}
      </p>
      <KeyButton v-if="!isUp" hotkey="T" @press="set({ leftMs: leftMs(), running: !isRunning })">
        {{ isRunning ? 'Pause' : view.timer ? 'Carry on' : 'Start timer' }}
      </KeyButton>
    </div>
    <div v-if="view.timer" class="row">
      <KeyButton
        class="more"
        repeats
        @press="set({ leftMs: leftMs() + MINUTE_MS, running: isRunning })"
      >
        Add a minute
      </KeyButton>
      <KeyButton @press="set(null)">Clear</KeyButton>
    </div>
    <StillPlaying :tournament-id="view.id" />
  </section>
</template>

<style scoped>
.face {
  font-size: 1.8rem;
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

/* From 100:00 up. */
.long {
  font-size: 1.4rem;
}

.idle {
  color: var(--muted);
}

.up {
  color: var(--danger);
}

.row > .more {
  flex: 1;
}
</style>
