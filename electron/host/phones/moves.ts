import { isRace } from '@shared/engine/race'
import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import type { Seat } from '@shared/engine/seats'
import type { LiveMatch } from '../live-match'
import type { PhoneContext, PhoneHandlers } from './handler'

export const moveCommands: PhoneHandlers<'move'> = {
  move(context, fields) {
    const { store, table, commandId } = context
    if (store.moves.madeBy(commandId) !== undefined) return null
    const { match, seat } = answering(context, fields.prompt)
    const move = parseOrRefuse(match.game.move, fields.move, 'The move')
    if (isRace(move) || !match.game.mayMove(match.state, seat, move)) {
      refuse('not-your-move', 'That is not yours to do just now.')
    }
    table.play(match, { kind: 'move', move, byPhone: true }, commandId)
    return null
  },
}

/** The match and the seat that a phone speaks for, if the table is still at that prompt. */
export function answering(
  { table, phone }: PhoneContext,
  prompt: string,
): { match: LiveMatch; seat: Seat } {
  const { match } = table
  if (match?.prompt !== prompt) refuse('stale', 'The game moved on before that arrived.')
  const seat = match.seatOf(phone.playerId) ?? refuse('no-seat', 'You have no seat in this match.')
  return { match, seat }
}
