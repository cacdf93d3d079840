import { computed, type ComputedRef } from 'vue'
import { useClockOf, type RoundClock } from '@renderer/features/tournament/round-clock'
import { useRoom } from '@renderer/link/room'

export interface TableClock extends RoundClock {
  extraMinutes: number
}

/** The timer that a table plays to, or null. `onEnd` is called only if it runs out while watched. */
export function useTableClock(
  tableId: () => number | null | undefined,
  onEnd?: () => void,
): ComputedRef<TableClock | null> {
  const room = useRoom()
  const timer = computed(() => room.timers.find((each) => each.tableId === tableId()))
  const clock = useClockOf(timer, () => room.timersAt, onEnd)
  return computed(
    () => clock.value && { ...clock.value, extraMinutes: timer.value?.extraMinutes ?? 0 },
  )
}

/** "12:05 left, with 5 min extra". */
export function clockInWords({ text, state, extraMinutes }: TableClock): string {
  const left = { running: `${text} left`, paused: `Paused at ${text}`, over: 'Time is up' }[state]
  if (extraMinutes === 0) return left
  return `${left}, ${state === 'over' ? 'after' : 'with'} ${extraMinutes} min extra`
}
