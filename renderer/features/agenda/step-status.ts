import { computed, type ComputedRef } from 'vue'
import { isolated } from '@renderer/ui/wording'
import { useBreakClock, useTimetable } from './order-clock'
import { useRunningOrder } from './running-order'

/** How the step that is under way stands. Empty while none is. */
export function useStepStatus(): ComputedRef<string> {
  const order = useRunningOrder()
  const times = useTimetable()
  const clock = useBreakClock()
  return computed(() => {
    if (!order.now) return ''
    const { late } = times.value
    const title = isolated(order.now.title)
    if (clock.value?.seconds) return `${title}: ${clock.value.text} left`
    if (late > 0) return `${title} has run ${late} min over`
    return clock.value ? `${title}: time’s up` : `Now: ${title}`
  })
}
