import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue'
import { attempt, Refusal } from '@shared/base/refusal'
import type { SharedSheet } from '@shared/protocol/score-sheets'
import { edited, type SheetEdit } from '@shared/score-sheets/edits'
import type { LiveSheet } from '@shared/score-sheets/live-sheet'
import { keepUnsent, keptUnsent, type Unsent } from './unsent-edits'

const RETRY_MS = 2000

interface Link {
  isOnline: () => boolean
  /** Whose page it is, on a guest's phone. What one holder typed is never sent as another's. */
  holder?: () => string
  /** Rejects with a `Refusal`. */
  send: (sheetId: string, edit: SheetEdit) => Promise<unknown>
  /** Once for all the edits to a sheet that has closed, and once for as long as the host cannot write. */
  onRefusal: (refusal: Refusal) => void
}

export interface SheetTyping {
  /** Shows at once, and goes to the host as soon as that can be reached. */
  edit: (sheetId: string, ...edits: SheetEdit[]) => void
  /** The host's sheet, with what this page has yet to get through. */
  shown: (view: SharedSheet) => LiveSheet
  /** How many edits the host has yet to store. */
  unsent: ComputedRef<number>
  /** Whether some are waiting for a host that is away, or cannot write. */
  heldUp: ComputedRef<boolean>
  /** Resolves once nothing more can be sent for now, and says whether the host has taken it all. */
  sent: () => Promise<boolean>
}

/** What one page types on score sheets, sent in order and one at a time. A page has one of these. */
export function sheetTyping({ isOnline, holder = () => '', send, onRefusal }: Link): SheetTyping {
  const queue = shallowRef<Unsent[]>([])
  const cannotWrite = ref(false)
  const heldUp = computed(() => queue.value.length > 0 && (cannotWrite.value || !isOnline()))
  /** Null until the page has been online, which is when it learns whose storage to read. */
  let owner: string | null = null
  let onItsWay: Unsent | undefined
  let retry: ReturnType<typeof setTimeout> | undefined
  let isKept = false
  const waiting: ((isAllTaken: boolean) => void)[] = []

  function edit(sheetId: string, ...edits: SheetEdit[]): void {
    for (const each of edits) {
      const [last, next] = [queue.value.at(-1), { sheetId, edit: each }]
      const replaces = last !== onItsWay && isSameCell(last, next)
      queue.value = [...queue.value.slice(0, replaces ? -1 : undefined), next]
    }
    void sendAll()
  }

  function sent(): Promise<boolean> {
    return new Promise((resolve) => {
      waiting.push(resolve)
      if (isOnline()) void sendAll()
      else tellWaiting()
    })
  }

  function tellWaiting(isAllTaken = queue.value.length === 0): void {
    for (const resolve of waiting.splice(0)) resolve(isAllTaken)
  }

  async function sendAll(): Promise<void> {
    if (onItsWay) return
    clearTimeout(retry)
    try {
      for (onItsWay = queue.value[0]; onItsWay && isOnline(); onItsWay = queue.value[0]) {
        if (await isDoneWith(onItsWay)) continue
        retry = setTimeout(() => void sendAll(), RETRY_MS)
        break
      }
    } finally {
      onItsWay = undefined
      tellWaiting()
    }
  }

  async function isDoneWith(unsent: Unsent): Promise<boolean> {
    const refusal = await refusalOf(send(unsent.sheetId, unsent.edit))
    const isLastHolders = !queue.value.includes(unsent)
    if (isLastHolders) return true
    if (refusal?.code === 'offline') return false
    const isNews = refusal?.code !== 'not-saved' || !cannotWrite.value
    cannotWrite.value = refusal?.code === 'not-saved'
    if (refusal && isNews) onRefusal(refusal)
    if (cannotWrite.value) return false

    const closed = refusal?.code === 'no-such-sheet' ? unsent.sheetId : null
    queue.value = queue.value.filter((each) => each !== unsent && each.sheetId !== closed)
    // Whoever is about to save the sheet has to see it without this edit first.
    if (refusal) tellWaiting(false)
    return true
  }

  function shown({ id, sheet }: SharedSheet): LiveSheet {
    return queue.value.reduce((soFar, { sheetId, edit }) => {
      const next = sheetId === id ? attempt(() => edited(soFar, edit)) : soFar
      return next instanceof Refusal ? soFar : next
    }, sheet)
  }

  function onOnline(): void {
    const before = owner
    owner = holder()
    if (owner !== before) {
      isKept = true
      queue.value = [...keptUnsent(owner), ...(before === null ? queue.value : [])]
    }
    void sendAll()
  }

  /** From when edits are held up until the last of them is through. Otherwise storage is left alone. */
  function keep(): void {
    if (owner === null || !(isKept || heldUp.value)) return
    keepUnsent(owner, queue.value)
    isKept = queue.value.length > 0
  }

  watch([queue, heldUp], keep)
  watch([isOnline, holder], ([online]) => (online ? onOnline() : tellWaiting()), {
    immediate: true,
    flush: 'sync',
  })
  return { edit, shown, unsent: computed(() => queue.value.length), heldUp, sent }
}

function refusalOf(answer: Promise<unknown>): Promise<Refusal | null> {
  return answer.then(
    () => null,
    (error: unknown) => {
      if (error instanceof Refusal) return error
      throw error
    },
  )
}

function isSameCell(a: Unsent | undefined, b: Unsent): boolean {
  if (a?.edit.type !== 'cell' || b.edit.type !== 'cell') return false
  return a.sheetId === b.sheetId && a.edit.line === b.edit.line && a.edit.slot === b.edit.slot
}
