import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowReactive, shallowRef, watch } from 'vue'
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import { request } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { isolated } from '@renderer/ui/wording'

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
  /** By match, since the panel may go to another table with rulings still to send. */
  const queues = shallowReactive(new Map<string, Queued[]>())
  const saving = computed(() => queues.has(room.match?.id ?? ''))
  /** How many rulings this panel has made. The revision also rises when a phone or a timer moves. */
  const made = ref(0)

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
      const waiting = queues.get(room.match?.id ?? '')
      if (waiting) waiting.push({ ruling, settle })
      else void drain([{ ruling, settle }])
    })
  }

  async function drain(queue: Queued[]): Promise<void> {
    const { id: matchId = '', revision: seen = 0 } = room.match ?? {}
    const tableName = room.table?.name ?? ''
    let revision = seen
    queues.set(matchId, queue)
    try {
      for (let next = queue[0]; next; next = queue[0]) {
        const { type, ...fields } = next.ruling
        // Somebody else's move in between makes this revision stale, so the host refuses the rest.
        revision = (await request(type, { ...fields, matchId, revision })).revision
        queue.shift()?.settle(true)
        if (room.match?.id === matchId) notices.clear()
      }
    } catch (error) {
      const behind = queue.length - 1
      queue.splice(0).forEach(({ settle }) => settle(false))
      const where = room.match?.id === matchId ? [] : [`That was at ${isolated(tableName)}.`]
      const dropped = behind > 0 ? [`Also dropped: ${counted(behind, 'ruling')} behind it.`] : []
      notices.report(error, [...where, ...dropped].join(' '))
    } finally {
      queues.delete(matchId)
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
