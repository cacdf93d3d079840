import { nextTick, ref, type Ref } from 'vue'
import { Refusal, refuse } from '@shared/base/refusal'
import type { SheetInHand } from './in-hand'
import { useSheets } from './open-sheets'

interface Body {
  askOfTies: () => Promise<boolean>
  showProblem: () => unknown
}

interface Finishing {
  /** Once, however often it is asked to. */
  finish: () => Promise<void>
  /** For Enter in the last cell. */
  onDone: () => void
  /** Whether it is this page that is closing the sheet. */
  isClosing: Ref<boolean>
}

/** Saves a sheet or hands it in, once the host has every entry. `work` may `refuse`. */
export function useFinishing(
  { sheet, problem, isStaff }: SheetInHand,
  body: Readonly<Ref<Body | null>>,
  work: () => Promise<void>,
): Finishing {
  const sheets = useSheets()
  const isClosing = ref(false)

  async function finish(): Promise<void> {
    if (isClosing.value) return
    isClosing.value = true
    try {
      await nextTick()
      if (await body.value?.askOfTies()) return void (isClosing.value = false)
      if (!(await sheets.sent())) {
        const way = sheets.heldUp ? 'Try again in a moment.' : 'Look at the sheet again.'
        refuse('not-stored', `Some of this is not stored. ${way}`)
      }
      await work()
    } catch (error) {
      isClosing.value = false
      if (!(error instanceof Refusal)) throw error
      problem.value = error.message
      body.value?.showProblem()
    }
  }

  /** A game of rounds may go on, and a tablet cannot take a hand-in back, so those need another press. */
  function onDone(): void {
    if (isStaff && !sheet.value.form.byRounds) void finish()
    else document.querySelector<HTMLElement>('button.finish')?.focus()
  }

  return { finish, onDone, isClosing }
}
