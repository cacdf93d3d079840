import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import { request } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'

type Ruling =
  { type: 'match.move'; move: unknown; newcomer?: string } | { type: 'match.undo' | 'match.redo' }

interface Queued {
  ruling: Ruling
  settle: (made: boolean) => void
}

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

/** While the calling component lives, a move that `listener` makes goes ahead of the referee's. */
export function beforeEachMove(listener: () => void): void {
  useMoves().$onAction(({ name }) => name === 'make' && listener())
}

/** Sends the referee's moves one at a time, each against the revision that the one before made. */
export const useMoves = defineStore('moves', () => {
  const room = useRoom()
  const notices = useNotices()
  const saving = ref(false)
  /** How many rulings this panel has made. The revision also rises when a phone or a timer moves. */
  const made = ref(0)
  const queue: Queued[] = []

  // As the ruling shows, not at the answer behind it, which would close what was opened in between.
  watch(
    () => room.match?.revision,
    () => {
      if (saving.value) made.value += 1
    },
    { flush: 'sync' },
  )

  function enqueue(ruling: Ruling): Promise<boolean> {
    return new Promise((settle) => {
      queue.push({ ruling, settle })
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
        // Somebody else's move in between makes this revision stale, so the host refuses the rest.
        revision = (await request(type, { ...fields, matchId, revision })).revision
        queue.shift()?.settle(true)
        notices.clear()
      }
    } catch (error) {
      const behind = queue.length - 1
      queue.splice(0).forEach(({ settle }) => settle(false))
      notices.report(
        error,
        behind > 0 ? `Also dropped: ${counted(behind, 'ruling')} behind it.` : '',
      )
    } finally {
      saving.value = false
    }
  }

  async function undo(): Promise<void> {
    if (unsent.value?.any()) unsent.value.takeBack()
    else await enqueue({ type: 'match.undo' })
  }

  return {
    saving,
    made,
    make: (move: unknown, newcomer?: string) => enqueue({ type: 'match.move', move, newcomer }),
    canUndo: computed(() => Boolean(unsent.value?.any() || room.match?.canUndo)),
    undo,
    redo: () => enqueue({ type: 'match.redo' }),
  }
})
