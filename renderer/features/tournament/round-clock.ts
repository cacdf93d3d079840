import { computed, watch, type ComputedRef } from 'vue'
import { useRoom } from '@renderer/link/room'
import { minutesAndSeconds, useCountdown } from '@renderer/ui/countdown'

export interface RoundClock {
  seconds: number
  /** "12:05". */
  text: string
  state: 'running' | 'paused' | 'over'
}

/** What the open tournament's round timer has left at this moment, or null without one. */
export function roundTimeLeftMs(): number | null {
  const { tournament, tournamentAt } = useRoom()
  if (!tournament?.timer) return null
  const { leftMs, running } = tournament.timer
  return Math.max(0, Math.round(running ? leftMs - (performance.now() - tournamentAt) : leftMs))
}

/** The open tournament's round timer, or null. `onEnd` is called only if it runs out while watched. */
export function useRoundClock(onEnd?: () => void): ComputedRef<RoundClock | null> {
  const room = useRoom()
  const { seconds: counted, start } = useCountdown()
  const timer = computed(() => room.tournament?.timer)

  watch(timer, (now) => start(now?.running ? roundTimeLeftMs() : null), { immediate: true })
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
