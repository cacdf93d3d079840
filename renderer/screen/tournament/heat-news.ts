import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Showing } from '@shared/protocol/screens'
import type { HeatView } from '@shared/protocol/tournaments'
import { followsRound, tournamentsOn } from '@renderer/features/screens/scenes'
import { useRoom } from '@renderer/link/room'
import { goingOnFrom, type GoingOn } from '@renderer/table/screen/going-on'
import { useCelebration } from '@renderer/ui/show/winner'

/**
 * Who goes on from a heat that has just been settled, for a moment: at this screen's table, or on
 * one of the room's at any. It cannot wait for a scene, since the next heat takes the table at once.
 */
export function useHeatNews(
  showing: () => Showing,
  onNews: () => void,
): ComputedRef<GoingOn | null> {
  const room = useRoom()
  const celebration = useCelebration()
  const latest = shallowRef<{ tournamentId: string; heatId: number }>()

  function concernsScreen({ table }: HeatView): boolean {
    return room.table ? table === room.table.id : followsRound(showing())
  }

  watch(
    () => tournamentsOn(showing(), room),
    (now, before) => {
      // A dealt match says it in its own last scene, once that has given its verdict.
      if (room.status !== 'online' || (room.match && !room.match.unconfirmed)) return
      for (const view of now) {
        const open = before.find(({ id }) => id === view.id)?.heats ?? []
        for (const was of open.filter((heat) => heat.status !== 'done' && concernsScreen(heat))) {
          const heat = view.heats.find(({ id }) => id === was.id)
          if (!heat || !goingOnFrom(heat, view)) continue
          latest.value = { tournamentId: view.id, heatId: heat.id }
          celebration.start()
        }
      }
    },
  )
  watch(latest, onNews)

  // Worked out afresh, so that a result that is taken back takes its news with it.
  return computed(() => {
    if (!celebration.isOn.value || room.cover || room.match?.finished === false) return null
    const view = room.tournaments[latest.value?.tournamentId ?? '']
    const heat = view?.heats.find(({ id }) => id === latest.value?.heatId)
    return view && heat ? goingOnFrom(heat, view) : null
  })
}
