import { inject, watch, type InjectionKey } from 'vue'
import type { MatchView } from '@shared/protocol/matches'
import { useRoom } from '@renderer/link/room'
import { exampleMatch } from './example'

/** For a scene that shows its match later than it arrives, so that its parts hear of moves as late. */
export const SHOWN_MATCH: InjectionKey<() => MatchView | null> = Symbol('shown match')

/** Hears each move's events as it is made, and never those of a reload or a reconnection. */
export function onHappening<Event>(listener: (events: Event[]) => void): void {
  const room = useRoom()
  watch(
    inject(SHOWN_MATCH, () => exampleMatch() ?? room.match),
    (now, before) => {
      // Moves that are made at the same moment come as one view.
      if (!now || now.id !== before?.id || now.revision <= before.revision) return
      if (room.status !== 'online') return
      listener(now.happened as Event[])
    },
    { flush: 'sync' },
  )
}
