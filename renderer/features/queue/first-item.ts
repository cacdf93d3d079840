import { onScopeDispose, ref, watch, type Ref } from 'vue'
import type { QueueAction, QueueItem } from './item'

/** Deals with whatever waits first. No page or game has another use for it. */
export const QUEUE_KEY = 'Q'

/** Long enough to notice that the words have changed. */
const NOTICE_MS = 700

interface FirstItem {
  /** True just after another item has taken the first's place through no press of the host's. */
  swapped: Ref<boolean>
  run: (action: QueueAction) => Promise<void>
}

/** Keeps a press that was meant for one item from landing on the one that has just pushed in. */
export function useFirstItem(first: () => QueueItem | undefined): FirstItem {
  const swapped = ref(false)
  let acting = 0
  let timer: number | undefined

  async function run({ act }: QueueAction): Promise<void> {
    acting += 1
    try {
      await act()
    } finally {
      acting -= 1
    }
  }

  watch(
    () => first()?.id,
    (now, before) => {
      if (!now || !before || acting > 0) return
      swapped.value = true
      clearTimeout(timer)
      timer = window.setTimeout(() => (swapped.value = false), NOTICE_MS)
    },
    { flush: 'sync' },
  )
  onScopeDispose(() => clearTimeout(timer))

  return { swapped, run }
}
