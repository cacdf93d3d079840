import { computed, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { usePhone } from '@renderer/link/phone/phone'

const FIRST_TRIPS = 8
const LATER_TRIPS = 4
const EVERY_MS = 10_000

/** Has the host measure this phone's clock: on connecting, on waking, and then now and then. */
export function keepTime(): void {
  const phone = usePhone()
  const inside = computed(() => phone.status === 'online' && phone.views.you.status === 'admitted')
  let latestRun = 0

  async function measure(afresh: boolean): Promise<void> {
    const run = ++latestRun
    if (!inside.value || document.hidden) return
    let probe: string | null = null
    try {
      for (let trip = 0; trip <= (afresh ? FIRST_TRIPS : LATER_TRIPS); trip += 1) {
        const fields = { at: performance.now(), probe, afresh: afresh && trip === 0 }
        const reply: { probe: string } = await phone.request('clock', fields)
        if (run !== latestRun) return
        probe = reply.probe
      }
    } catch (error) {
      // The guest can do nothing about it, and the next run makes up for this one.
      if (!(error instanceof Refusal)) throw error
    }
  }

  // A page's clock starts again with a reload, and may stand still while the phone sleeps.
  watch(inside, () => void measure(true), { immediate: true })
  document.addEventListener('visibilitychange', () => void measure(true))
  setInterval(() => void measure(false), EVERY_MS)
}
