import { computed, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { HeatRef } from '@shared/protocol/tournaments'
import { takesResult } from '@shared/tournament/progress'
import { newId } from '@renderer/link/connection'
import { kept } from '@renderer/link/kept'
import { useRoom } from '@renderer/link/room'
import { useDrafts } from './drafts'
import { isDraftOf, lineUpOf } from './line-up'
import { hasFigures } from './pad'

const PANEL_ID = 'panel-id'

/** Keeps the host told which heats have scores typed here, so that it counts them as begun. */
export function tellOfTypedHeats(): void {
  const room = useRoom()
  const drafts = useDrafts()
  let unkeptId: string | null = null

  const typed = computed((): HeatRef[] => {
    const view = room.tournament
    return drafts.all.flatMap((draft) => {
      const heat = draft.heat && view?.heats.find(({ id }) => id === draft.heat?.heat)
      const lineUp = view && heat && takesResult(heat) && lineUpOf(view, heat)
      return lineUp && isDraftOf(lineUp, draft) && hasFigures(draft.pad) ? lineUp.ref : []
    })
  })

  function newPanelId(): string {
    unkeptId = newId()
    try {
      kept.forGood.set(PANEL_ID, unkeptId)
    } catch {
      // With the browser's storage full, it still lasts as long as the page and its pads.
    }
    return unkeptId
  }

  function tell(): void {
    if (room.status !== 'online') return
    const heats = typed.value
    const panelId = kept.forGood.get(PANEL_ID) ?? unkeptId ?? (heats.length > 0 && newPanelId())
    if (!panelId) return
    room.request('heat.typed', { panelId, heats }).catch((error: unknown) => {
      // It is told again at the next connection.
      if (!(error instanceof Refusal)) throw error
    })
  }

  watch([() => room.status, () => JSON.stringify(typed.value)], tell, { immediate: true })
}
