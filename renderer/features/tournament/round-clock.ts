import { computed, effectScope, onWatcherCleanup, watch, type ComputedRef } from 'vue'
import type { RoundTimer } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import { minutesAndSeconds, useCountdown } from '@renderer/ui/countdown'

export interface RoundClock {
  seconds: number
  /** "12:05". */
  text: string
  state: 'running' | 'paused' | 'over'
}

/** What a tournament's round timer has left at this moment, or null without one. */
export function roundTimeLeftMs(tournamentId = ''): number | null {
  const { tournaments, tournamentsAt } = useRoom()
  const timer = tournaments[tournamentId]?.timer
  if (!timer) return null
  const { leftMs, running } = timer
  return Math.max(0, Math.round(running ? leftMs - (performance.now() - tournamentsAt) : leftMs))
}

/** A tournament's round timer, or null. `onEnd` is called only if it runs out while watched. */
export function useRoundClock(
  tournamentId: () => string | undefined,
  onEnd?: () => void,
): ComputedRef<RoundClock | null> {
  const room = useRoom()
  const timer = computed(() => room.tournaments[tournamentId() ?? '']?.timer)
  return useClockOf(timer, () => room.tournamentsAt, onEnd)
}

/** Counts a timer down from when its view arrived, by `performance.now()`. */
export function useClockOf(
  timer: ComputedRef<RoundTimer | null | undefined>,
  arrivedAt: () => number,
  onEnd?: () => void,
): ComputedRef<RoundClock | null> {
  const { seconds: counted, start } = useCountdown()

  watch(
    timer,
    (now) => start(now?.running ? now.leftMs - (performance.now() - arrivedAt()) : null),
    { immediate: true },
  )
  watch(counted, (now, before) => now === 0 && before && onEnd?.())

  return computed(() => {
    if (!timer.value) return null
    const seconds = counted.value ?? Math.ceil(timer.value.leftMs / 1000)
    return {
      seconds,
      text: minutesAndSeconds(seconds),
      state: seconds === 0 ? 'over' : timer.value.running ? 'running' : 'paused',
    }
  })
}

/** Calls back when the timer of any tournament on show runs out. */
export function onRoundEnd(listener: (tournamentId: string) => void): void {
  const room = useRoom()
  function listen(): void {
    const scope = effectScope()
    scope.run(() =>
      room.onShow.map(({ id }) =>
        useRoundClock(
          () => id,
          () => listener(id),
        ),
      ),
    )
    onWatcherCleanup(() => scope.stop())
  }
  watch(() => room.onShow.map(({ id }) => id).join(), listen, { immediate: true })
}
