import type { Seat } from '@shared/base/seats'
import type { View } from '@shared/games/bachelor/state'

/** Whoever must move, or has won the pair. */
export function seatInFocus({ phase, bachelor }: View): Seat {
  if (phase.kind === 'settled') return phase.winner?.seat ?? bachelor
  return 'seat' in phase ? phase.seat : bachelor
}
