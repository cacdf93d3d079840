import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { Logged } from '@shared/protocol/results'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { inOneLine } from './one-line'

const SHOWN_MS = 20_000

interface Made extends Logged {
  /** "Saved: Catan, won by Amara." */
  text: string
  /** Whether an undo opens its score sheet again. */
  keepsSheet?: boolean
}

interface Offer {
  text: string
  keepsSheet?: boolean
  /** Whether it was made at a dealt match, which shows no other change. */
  atTable?: boolean
  /** Undoes it or, with `redo`, does it again. Gives whether that worked. */
  reverse: (redo: boolean) => Promise<boolean>
}

/** The change that this panel has just made, for as long as its Undo is on offer. */
export const useLastChange = defineStore('last-change', () => {
  const room = useRoom()
  const made = shallowRef<(Offer & { undone: boolean }) | null>(null)
  let timeout: number | undefined
  let reversing = false

  function offer(change: Offer, undone = false): void {
    clear()
    made.value = { ...change, undone }
    timeout = window.setTimeout(clear, SHOWN_MS)
  }

  function announce({ change, ruled, text, keepsSheet }: Made): void {
    async function reverseLogged(): Promise<boolean> {
      const reply = await send('change.reverse', { change })
      if (!reply) return false
      change = reply.change
      return true
    }
    const told = ruled ? `Saved. ${ruled.title} counts as: ${inOneLine(ruled)}.` : text
    offer({ text: told, keepsSheet, reverse: reverseLogged })
  }

  async function reverse(): Promise<void> {
    const last = made.value
    if (!last || reversing) return
    reversing = true
    const worked = await last.reverse(last.undone)
    reversing = false
    if (worked) offer(last, !last.undone)
  }

  function clear(): void {
    clearTimeout(timeout)
    made.value = null
  }

  // Its words may name somebody who has now been erased.
  watch(
    () => room.players.length,
    (now, before) => now < before && clear(),
  )

  return { made, offer, announce, reverse, clear }
})
