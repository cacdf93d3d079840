import { onUnmounted } from 'vue'
import { useRoom } from '@renderer/link/room'
import { freezeTable } from '../table-commands'

interface Pause {
  holders: number
  wasRunning: boolean
}

/** By table. */
const pauses = new Map<number | undefined, Pause>()

/** A freeze that the referee asked for, which closing a side task does not lift. */
export function freezeUntilResumed(): void {
  const pause = pauses.get(useRoom().table?.id)
  if (pause) pause.wasRunning = false
  freezeTable(true)
}

/** Stops the match's timer for as long as the calling component has the referee's attention. */
export function pauseWhileShown(): void {
  const room = useRoom()
  const [tableId, matchId] = [room.table?.id, room.match?.id]
  const pause = pauses.get(tableId) ?? {
    holders: 0,
    wasRunning: room.match?.timer.frozen === false,
  }
  pauses.set(tableId, pause)
  if (pause.holders === 0 && pause.wasRunning) freezeTable(true)
  pause.holders += 1

  onUnmounted(() => {
    pause.holders -= 1
    if (pause.holders > 0) return
    pauses.delete(tableId)
    // An undo freezes the timer for a reason of its own.
    const wasUndone = room.match?.id === matchId && room.match?.canRedo
    if (pause.wasRunning && !wasUndone) freezeTable(false, tableId)
  })
}
