import { computed, provide, shallowRef, watch, type ComputedRef } from 'vue'
import type { Showing } from '@shared/protocol/screens'
import type { HeatView } from '@shared/protocol/tournaments'
import { throughFrom } from '@shared/protocol/going-on'
import { followsRound, tournamentsOn } from '@renderer/features/screens/scenes'
import { useRoom } from '@renderer/link/room'
import { goingOn, type GoingOn } from '@renderer/table/screen/going-on'
import { useBeats } from '@renderer/ui/show/beats'
import { afterSkip, prefersStillness } from '@renderer/ui/show/motion'
import { CELEBRATING, WINNER_MS } from '@renderer/ui/show/winner'

/** No game takes longer to come to its verdict. Dream, with eight players, comes nearest. */
const STAGING_MS = 7000

/**
 * Who goes on from a heat that has just been settled or corrected, for a moment: at this screen's
 * table, or on one of the room's at any. It cannot wait for a scene, since the next heat takes the
 * table at once, and so it is shown under reduced motion too.
 */
export function useHeatNews(
  showing: () => Showing,
  onNews: () => void,
): ComputedRef<GoingOn | null> {
  const room = useRoom()
  const beats = useBeats({ isNews: true })
  const latest = shallowRef<{ tournamentId: string; heatId: number; dueAfter: number }>()
  const isDue = computed(() => beats.passed.value === latest.value?.dueAfter)
  afterSkip(beats.finish)
  provide(
    CELEBRATING,
    computed(() => beats.passed.value < Infinity),
  )

  function concernsScreen({ table }: HeatView): boolean {
    return room.table ? table === room.table.id : followsRound(showing())
  }

  function announce(tournamentId: string, { id, status }: HeatView): void {
    // The room must not hear it before the table that is still being shown its last move.
    const waits = status === 'playing' && !room.table && !prefersStillness() ? [STAGING_MS] : []
    latest.value = { tournamentId, heatId: id, dueAfter: waits.length }
    beats.play([...waits, WINNER_MS])
  }

  watch(
    () => tournamentsOn(showing(), room),
    (now, before) => {
      // A dealt match says it in its own last scene, once that has given its verdict.
      if (room.status !== 'online' || (room.match && !room.match.unconfirmed)) return
      for (const view of now) {
        const earlier = before.find(({ id }) => id === view.id)?.heats ?? []
        for (const was of earlier.filter(concernsScreen)) {
          const heat = view.heats.find(({ id }) => id === was.id)
          if (heat && sentOn(heat) !== sentOn(was) && throughFrom(heat, view))
            announce(view.id, was)
        }
      }
    },
  )

  // Worked out afresh, so that a result that is taken back takes its news with it.
  const news = computed(() => {
    if (!isDue.value || room.cover || room.match?.finished === false) return null
    const view = room.tournaments[latest.value?.tournamentId ?? '']
    const heat = view?.heats.find(({ id }) => id === latest.value?.heatId)
    const through = view && heat && throughFrom(heat, view)
    return through ? goingOn(through) : null
  })
  watch(
    () => news.value?.headline,
    (headline) => headline && onNews(),
  )
  return news
}

function sentOn({ status, seats }: HeatView): string {
  return status === 'done'
    ? seats.flatMap(({ entrant, goesOn }) => (goesOn ? entrant : [])).join()
    : ''
}
