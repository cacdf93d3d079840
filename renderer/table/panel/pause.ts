import { onUnmounted } from 'vue'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { useNavigation } from '../navigation'

let holders = 0
let wasRunning = false

/** A freeze that the referee asked for, which closing a side task does not lift. */
export function freezeUntilResumed(): void {
  wasRunning = false
  void send('table.freeze', { frozen: true })
}

/** Stops the match's timer for as long as the calling component has the referee's attention. */
export function pauseWhileShown(): void {
  const room = useRoom()
  const navigation = useNavigation()
  if (holders === 0) {
    wasRunning = room.match?.timer.frozen === false
    if (wasRunning) void send('table.freeze', { frozen: true })
  }
  holders += 1

  onUnmounted(() => {
    holders -= 1
    // An undo freezes the timer for a reason of its own.
    const resumes = holders === 0 && wasRunning && navigation.atTable && !room.match?.canRedo
    if (resumes) void send('table.freeze', { frozen: false })
  })
}
