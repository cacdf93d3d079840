import { ref, type Ref } from 'vue'
import { Refusal } from '@shared/engine/refusal'
import { DOUBLE_PRESS_MS } from '@renderer/ui/double-press'

interface Saving {
  /** Why the last try was refused. */
  problem: Ref<string>
  save: () => Promise<void>
}

/** Saves a dialog once, however often it is asked to. `work` may `refuse`. */
export function useSaving(work: () => Promise<void>, onRefusal?: () => void): Saving {
  const problem = ref('')
  let begun = false

  async function save(): Promise<void> {
    if (begun) return
    begun = true
    try {
      await work()
      swallowSecondEnter()
    } catch (error) {
      begun = false
      if (!(error instanceof Refusal)) throw error
      problem.value = error.message
      onRefusal?.()
    }
  }

  return { problem, save }
}

/** The focus goes back to the button that opened the dialog, which would open it again. */
function swallowSecondEnter(): void {
  const swallow = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') event.preventDefault()
  }
  const signal = AbortSignal.timeout(DOUBLE_PRESS_MS)
  window.addEventListener('keydown', swallow, { capture: true, signal })
}
