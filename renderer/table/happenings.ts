import { watch } from 'vue'
import { useRoom } from '@renderer/link/room'

/** Hears each move's events as it is made, and never those of a reload or a reconnection. */
export function onHappening<Event>(listener: (events: Event[]) => void): void {
  const room = useRoom()
  watch(
    () => room.match,
    (now, before) => {
      // Moves that are made at the same moment come as one view.
      if (!now || now.id !== before?.id || now.revision <= before.revision) return
      if (room.status !== 'online') return
      listener(now.happened as Event[])
    },
    { flush: 'sync' },
  )
}
