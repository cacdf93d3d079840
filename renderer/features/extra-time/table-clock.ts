import { computed, watch, type ComputedRef } from 'vue'
import type { RoundClock } from '@renderer/features/tournament/round-clock'
import { useRoom } from '@renderer/link/room'
import { minutesAndSeconds, useCountdown } from '@renderer/ui/countdown'

export interface TableClock extends RoundClock {
  extraMinutes: number
}

/** The timer that a table plays to, or null. `onEnd` is called only if it runs out while watched. */
export function useTableClock(
  tableId: () => number | null | undefined,
  onEnd?: () => void,
): ComputedRef<TableClock | null> {
  const room = useRoom()
  const { seconds: counted, start } = useCountdown()
  const timer = computed(() => room.timers.find((each) => each.tableId === tableId()))

  watch(
    timer,
    (now) => start(now?.running ? now.leftMs - (performance.now() - room.timersAt) : null),
    { immediate: true },
  )
  watch(counted, (now, before) => now === 0 && before && onEnd?.())

  return computed(() => {
    if (!timer.value) return null
    const { leftMs, running, extraMinutes } = timer.value
    const seconds = counted.value ?? Math.ceil(leftMs / 1000)
    const state = seconds === 0 ? 'over' : running ? 'running' : 'paused'
    return { seconds, text: minutesAndSeconds(seconds), state, extraMinutes }
  })
}

/** "12:05 left, with 5 min extra". */
export function clockInWords({ text, state, extraMinutes }: TableClock): string {
  const left = { running: `${text} left`, paused: `Paused at ${text}`, over: 'Time is up' }[state]
  if (extraMinutes === 0) return left
  return `${left}, ${state === 'over' ? 'after' : 'with'} ${extraMinutes} min extra`
}
