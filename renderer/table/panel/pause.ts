import { onUnmounted } from 'vue'
import { useRoom } from '@renderer/link/room'
import { freezeTable } from '../table-commands'

let holders = 0
let wasRunning = false

/** A freeze that the referee asked for, which closing a side task does not lift. */
export function freezeUntilResumed(): void {
  wasRunning = false
  freezeTable(true)
}

/** Stops the match's timer for as long as the calling component has the referee's attention. */
export function pauseWhileShown(): void {
  const room = useRoom()
  const tableId = room.table?.id
  if (holders === 0) {
    wasRunning = room.match?.timer.frozen === false
    if (wasRunning) freezeTable(true)
  }
  holders += 1

  onUnmounted(() => {
    holders -= 1
    // An undo freezes the timer for a reason of its own.
    const resumes = holders === 0 && wasRunning && !room.match?.canRedo
    if (resumes) freezeTable(false, tableId)
  })
}
