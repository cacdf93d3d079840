import { computed, onScopeDispose, ref, type ComputedRef } from 'vue'
import { useRoom } from '@renderer/link/room'

const GLANCE_MS = 10_000

/** The time by the host's clock, since a tablet with no internet may have its own wrong. */
export function useHostTime(): ComputedRef<number> {
  const room = useRoom()
  const glancedAt = ref(performance.now())
  const interval = setInterval(() => (glancedAt.value = performance.now()), GLANCE_MS)
  onScopeDispose(() => clearInterval(interval))
  return computed(() => room.order.now + Math.max(0, glancedAt.value - room.order.at))
}
