import { computed, watch } from 'vue'
import { slotNow } from '@shared/agenda/timetable'
import type { Scene } from '@shared/protocol/screens'
import type { Sitter } from '@renderer/features/screens/sitters'
import { meetingsOf } from '@renderer/features/tournament/seating'
import { useRoom } from '@renderer/link/room'
import { everybodyIn } from './table-slides'

/** Calls back with a scene that the room has not seen yet. Of several at once, the weightiest is last. */
export function onNews(listener: (scene: Scene) => void): void {
  const room = useRoom()
  const roundsInPlay = computed(() =>
    room.onShow.flatMap((view) => meetingsOf(view).map(({ heat }) => view.id + heat.roundTitle)),
  )

  watch(
    () => room.order.tonight && !slotNow(room.order.slots),
    (betweenSteps) => betweenSteps && listener('order'),
  )
  watch(
    () => room.screen.joining?.forCards,
    (asking) => asking && listener('joining'),
  )
  watch(
    () => room.settings.message,
    () => listener('message'),
  )
  watch(
    () => everybodyIn(room),
    (now, before) => haveMostMoved(now, before) && listener('tables'),
  )
  watch(
    () => room.summary.round,
    (now, before) => now > before && listener('tables'),
  )
  watch(roundsInPlay, (now, before) => {
    if (now.some((round) => !before.includes(round))) listener('tables')
  })
  watch(
    () => room.onShow.filter(({ step }) => step === 'finished').length,
    (now, before) => now > before && listener('tournament-podium'),
  )
  watch(
    () => room.summary.ended,
    (ended) => ended && listener('podium'),
  )
}

/** One table among many is no news to the room. */
function haveMostMoved(now: Sitter[], before: Sitter[]): boolean {
  const were = new Map(before.map(({ name, table }) => [name, table]))
  const moved = now.filter(({ name, table, seated }) => seated && were.get(name) !== table)
  return 2 * moved.length > now.length
}
