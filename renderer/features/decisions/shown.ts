import { computed, type ComputedRef } from 'vue'
import { useRoom } from '@renderer/link/room'
import { decisionLines, voteLines, type Lines } from './wording'

/** The vote or the outcome that this page's table is being shown. */
export function useShownDecision(): ComputedRef<Lines | null> {
  const room = useRoom()
  return computed(() => {
    const shown = room.tableDecision
    if (!shown) return null
    return 'vote' in shown ? voteLines(shown.vote) : decisionLines(shown.decision)
  })
}
