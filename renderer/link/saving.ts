import { ref, type Ref } from 'vue'
import { Refusal } from '@shared/base/refusal'

interface Saving {
  /** Why the last try was refused. */
  problem: Ref<string>
  save: () => Promise<void>
}

/** Saves a dialog once, however often it is asked to. `work` may `refuse`. */
export function useSaving(work: () => Promise<void>): Saving {
  const problem = ref('')
  let begun = false

  async function save(): Promise<void> {
    if (begun) return
    begun = true
    try {
      await work()
    } catch (error) {
      begun = false
      if (!(error instanceof Refusal)) throw error
      problem.value = error.message
    }
  }

  return { problem, save }
}
