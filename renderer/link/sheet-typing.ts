import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { attempt, Refusal } from '@shared/base/refusal'
import type { SharedSheet } from '@shared/protocol/score-sheets'
import { edited, type SheetEdit } from '@shared/score-sheets/edits'
import type { LiveSheet } from '@shared/score-sheets/live-sheet'
import { kept } from './kept'

const UNSENT = 'unsent-cells'
/** The host could not be reached, or could not write, so the edit is still wanted. */
const WORTH_ANOTHER_TRY = ['offline', 'not-saved']
const RETRY_MS = 2000

interface Unsent {
  sheetId: string
  edit: SheetEdit
}

interface Link {
  isOnline: () => boolean
  /** Rejects with a `Refusal`. */
  send: (sheetId: string, edit: SheetEdit) => Promise<unknown>
  onRefusal: (refusal: Refusal) => void
}

export interface SheetTyping {
  /** Shows at once, and goes to the host as soon as that can be reached. */
  edit: (sheetId: string, ...edits: SheetEdit[]) => void
  /** The host's sheet, with what this page has yet to get through. */
  shown: (view: SharedSheet) => LiveSheet
  /** How many edits the host has yet to store. */
  unsent: ComputedRef<number>
  /** Resolves once nothing is on its way, and says whether the host has everything. */
  sent: () => Promise<boolean>
}

/** What one page types on score sheets, sent in order and one at a time. A page has one of these. */
export function sheetTyping({ isOnline, send, onRefusal }: Link): SheetTyping {
  const queue = shallowRef<Unsent[]>([])
  let sending = Promise.resolve()
  let isSending = false
  let hasBeenOnline = false

  function edit(sheetId: string, ...edits: SheetEdit[]): void {
    for (const each of edits) {
      const next = { sheetId, edit: each }
      const isLastWaiting = queue.value.length > Number(isSending)
      const replaces = isLastWaiting && isSameCell(queue.value.at(-1), next)
      queue.value = [...queue.value.slice(0, replaces ? -1 : undefined), next]
    }
    void sent()
  }

  async function sent(): Promise<boolean> {
    if (!isSending) sending = sendAll()
    await sending
    return queue.value.length === 0
  }

  async function sendAll(): Promise<void> {
    isSending = true
    try {
      for (let [first] = queue.value; first && isOnline(); [first] = queue.value) {
        if (!(await isDoneWith(first))) return void setTimeout(() => void sent(), RETRY_MS)
        queue.value = queue.value.slice(1)
      }
    } finally {
      isSending = false
    }
  }

  async function isDoneWith({ sheetId, edit }: Unsent): Promise<boolean> {
    try {
      await send(sheetId, edit)
      return true
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (error.code !== 'offline') onRefusal(error)
      return !WORTH_ANOTHER_TRY.includes(error.code)
    }
  }

  function shown({ id, sheet }: SharedSheet): LiveSheet {
    return queue.value.reduce((soFar, { sheetId, edit }) => {
      const next = sheetId === id ? attempt(() => edited(soFar, edit)) : soFar
      return next instanceof Refusal ? soFar : next
    }, sheet)
  }

  /** Figures typed while the host is away outlast a reload. They hold no names, so they may go on the disk. */
  function keep(): void {
    if (!hasBeenOnline || (isOnline() && kept.forGood.get(UNSENT) === null)) return
    const cells = queue.value.filter(({ edit }) => edit.type === 'cell')
    try {
      kept.forGood.set(UNSENT, cells.length > 0 ? JSON.stringify(cells) : null)
    } catch {
      // With the browser's storage full, they still last as long as the page.
    }
  }

  function onOnline(): void {
    // Only now is it known whose storage to read.
    if (!hasBeenOnline) queue.value = [...keptCells(), ...queue.value]
    hasBeenOnline = true
    void sent()
  }

  watch(isOnline, (online) => online && onOnline(), { immediate: true })
  watch([queue, isOnline], keep)
  return { edit, shown, unsent: computed(() => queue.value.length), sent }
}

function keptCells(): Unsent[] {
  return JSON.parse(kept.forGood.get(UNSENT) ?? '[]') as Unsent[]
}

function isSameCell(a: Unsent | undefined, b: Unsent): boolean {
  if (a?.edit.type !== 'cell' || b.edit.type !== 'cell') return false
  return a.sheetId === b.sheetId && a.edit.line === b.edit.line && a.edit.slot === b.edit.slot
}
