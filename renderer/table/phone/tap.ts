import { computed, shallowRef, type ComputedRef } from 'vue'
import { timeOf } from './event-time'
import { usePhone } from '@renderer/link/phone/phone'

/** The longest that a browser takes to follow a lifted finger with a click. */
const CLICK_LAG_MS = 500
/** A race that is not over by then was lost with a failed write or a restart, and can be run again. */
const GIVE_UP_MS = 2000

let liftedAt = -Infinity
addEventListener('pointerup', (event) => (liftedAt = timeOf(event)), { capture: true })

interface Tapping {
  /** For both `@pointerdown` and `@click`, which is all that a keyboard or screen reader sends. */
  tap: (event: MouseEvent, choice?: number | null) => Promise<void>
  /** What this phone has tapped, while the host waits for the other taps. */
  tapped: ComputedRef<{ choice: number | null } | null>
}

/** Enters a race, at the time when the finger came down rather than when the page heard of it. */
export function useTap(): Tapping {
  const phone = usePhone()
  const last = shallowRef<{ revision: number; choice: number | null } | null>(null)
  // Not by prompt: a race that nobody wins leaves it standing, for another try.
  const tapped = computed(() =>
    last.value?.revision === phone.views.match?.revision ? last.value : null,
  )

  async function tap(event: MouseEvent, choice: number | null = null): Promise<void> {
    const { prompt, revision = 0 } = phone.views.match ?? {}
    if (!prompt || tapped.value || event.button !== 0 || endsAPress(event)) return
    const at = timeOf(event)
    const made = { revision, choice }
    last.value = made
    const taken = await phone.act(() => phone.request('tap', { prompt, at, choice }))
    const forget = (): void => {
      if (last.value === made) last.value = null
    }
    if (taken) setTimeout(forget, GIVE_UP_MS)
    else forget()
  }

  return { tap, tapped }
}

/** By the time that a finger lifts, the table may be at a prompt that it never meant to answer. */
function endsAPress(event: MouseEvent): boolean {
  return event.type === 'click' && timeOf(event) - liftedAt < CLICK_LAG_MS
}
