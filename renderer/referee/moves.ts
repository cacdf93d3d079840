import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { Refusal } from '@shared/engine/refusal'
import { counted } from '@shared/engine/text'
import { useRoom } from '../link/room'
import { DOUBLE_PRESS_MS } from '../ui/double-press'
import { request } from './confirmations'
import { useNotices } from './notices'

type Ruling =
  { type: 'match.move'; move: unknown; newcomer?: string } | { type: 'match.undo' | 'match.redo' }

interface Queued {
  ruling: Ruling
  /** The same move as the one a moment before it. */
  echo: boolean
  settle: (made: boolean) => void
}

/** A ruling that cannot be made this soon after the last was a double press, and needs no notice. */
const ECHO_MS = 700

/** What has been entered on the panel and not yet sent. */
interface Unsent {
  any(): boolean
  takeBack(): unknown
}

const unsent = shallowRef<Unsent | null>(null)

/** While the calling component lives, Undo takes back what it holds before any move. */
export function undoFirst(held: Unsent): void {
  unsent.value = held
  onScopeDispose(() => {
    if (unsent.value === held) unsent.value = null
  })
}

/** Sends the referee's moves one at a time, each against the revision that the one before made. */
export const useMoves = defineStore('moves', () => {
  const room = useRoom()
  const notices = useNotices()
  const saving = ref(false)
  /** How many rulings this panel has made. The revision also rises when a phone or a timer moves. */
  const made = ref(0)
  const queue: Queued[] = []
  let painted = true
  let lastStepAt = -Infinity
  let last = { text: '', at: -Infinity }

  // As the ruling shows, not at the answer behind it, which would close what was opened in between.
  watch(
    () => room.match?.revision,
    () => {
      if (saving.value) made.value += 1
    },
    { flush: 'sync' },
  )

  function justRuled(): boolean {
    return performance.now() - last.at < ECHO_MS
  }

  function enqueue(ruling: Ruling): Promise<boolean> {
    const text = JSON.stringify(ruling)
    const echo = ruling.type === 'match.move' && text === last.text && justRuled()
    last = { text, at: performance.now() }
    return new Promise((settle) => {
      queue.push({ ruling, echo, settle })
      if (!saving.value) void drain()
    })
  }

  async function drain(): Promise<void> {
    const { id: matchId = '', revision: seen = 0 } = room.match ?? {}
    let revision = seen
    saving.value = true
    try {
      for (let next = queue[0]; next; next = queue[0]) {
        const { type, ...fields } = next.ruling
        try {
          // Somebody else's move in between makes this revision stale, so the host refuses the rest.
          revision = (await request(type, { ...fields, matchId, revision })).revision
          queue.shift()?.settle(true)
          notices.clear()
        } catch (error) {
          if (!next.echo || !(error instanceof Refusal) || error.code === 'not-saved') throw error
          queue.shift()?.settle(false)
        }
      }
    } catch (error) {
      const behind = queue.slice(1).filter(({ echo }) => !echo).length
      queue.splice(0).forEach(({ settle }) => settle(false))
      notices.report(
        error,
        behind > 0 ? `Also dropped: ${counted(behind, 'ruling')} behind it.` : '',
      )
    } finally {
      saving.value = false
      painted = false
      requestAnimationFrame(() => (painted = true))
    }
  }

  /** Runs the deal key's job, unless it comes too soon after the last. It is never queued. */
  function step(job: () => unknown): void {
    const now = performance.now()
    if (saving.value || !painted || now - lastStepAt < DOUBLE_PRESS_MS) return
    lastStepAt = now
    job()
  }

  async function undo(): Promise<void> {
    if (unsent.value?.any()) unsent.value.takeBack()
    else await enqueue({ type: 'match.undo' })
  }

  return {
    saving,
    made,
    step,
    justRuled,
    make: (move: unknown, newcomer?: string) => enqueue({ type: 'match.move', move, newcomer }),
    canUndo: computed(() => Boolean(unsent.value?.any() || room.match?.canUndo)),
    undo,
    redo: () => enqueue({ type: 'match.redo' }),
  }
})
