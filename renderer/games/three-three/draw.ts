import { onScopeDispose, ref, watch, type Ref } from 'vue'
import type { Event } from '@shared/games/three-three/state'
import { prefersStillness } from '@renderer/ui/show/motion'

const HOPS = 7
const HOP_MS = 200

interface Moment {
  revision: number
  happened: unknown[]
}

/**
 * The light hops between the three yes cards before it lands on the one that was drawn. Returns the
 * hops that are left, and until there are none nothing may name the card.
 */
export function useDraw(match: () => Moment, onHop?: (left: number) => void): Ref<number> {
  const hopsLeft = ref(0)
  let hopping: number | undefined

  function hop(left: number): void {
    clearTimeout(hopping)
    hopsLeft.value = left
    if (left === 0) return
    hopping = window.setTimeout(() => {
      onHop?.(left - 1)
      hop(left - 1)
    }, HOP_MS)
  }

  watch(
    () => match().revision,
    () => {
      const drawn = match().happened.some((event) => (event as Event).type === 'kept')
      hop(drawn && !prefersStillness() ? HOPS : 0)
    },
  )
  onScopeDispose(() => clearTimeout(hopping))
  return hopsLeft
}
