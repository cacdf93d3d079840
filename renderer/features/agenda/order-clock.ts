import { computed, onScopeDispose, ref, watch, type ComputedRef } from 'vue'
import { slotNow, timetable, type Timetable } from '@shared/agenda/timetable'
import { useRoom } from '@renderer/link/room'
import { minutesAndSeconds, useCountdown } from '@renderer/ui/countdown'
import type { RoundClock } from '@renderer/features/tournament/round-clock'

const GLANCE_MS = 5000

/** The running order's times as of now, by the host's clock, since a TV's own may be wrong. */
export function useTimetable(): ComputedRef<Timetable> {
  const room = useRoom()
  const glancedAt = ref(performance.now())
  const interval = setInterval(() => (glancedAt.value = performance.now()), GLANCE_MS)
  onScopeDispose(() => clearInterval(interval))

  return computed(() => {
    const { order } = room
    return timetable(order, order.now + Math.max(0, glancedAt.value - order.at))
  })
}

/** The break that is going on, or null. `onEnd` is called only if it runs out while watched. */
export function useBreakClock(onEnd?: () => void): ComputedRef<RoundClock | null> {
  const room = useRoom()
  const { seconds, start } = useCountdown()

  watch(
    () => room.order,
    ({ slots, tonight, now, at }) => {
      const endsAt = tonight ? slotNow(slots)?.endsAt : null
      start(endsAt ? endsAt - now - (performance.now() - at) : null)
    },
    { immediate: true },
  )
  watch(seconds, (now, before) => now === 0 && before && onEnd?.())

  return computed(() => {
    if (seconds.value === null) return null
    const state = seconds.value === 0 ? 'over' : 'running'
    return { seconds: seconds.value, text: minutesAndSeconds(seconds.value), state }
  })
}
