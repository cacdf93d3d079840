import { parseOrRefuse, refuse } from '@shared/base/refusal'
import type { Seat } from '@shared/base/seats'
import { isRace } from '@shared/engine/race'
import type { PhoneContext, PhoneHandlers } from '../../server/phones'
import type { Store } from '../../store/store'
import type { LiveMatch } from '../matches'
import type { Table } from './table'
import type { Tables } from './tables'

interface Needs {
  store: Store
  tables: Tables
}

export const moveCommands: PhoneHandlers<Needs, 'move'> = {
  move(context, fields) {
    const { store, commandId } = context
    if (store.moves.madeBy(commandId) !== undefined) return null
    const { table, match, seat } = answering(context, fields.prompt)
    const move = parseOrRefuse(match.game.move, fields.move, 'The move')
    if (isRace(move) || !match.game.mayMove(match.state, seat, move)) {
      refuse('not-your-move', 'That is not yours to do just now.')
    }
    table.play({ kind: 'move', move, byPhone: true }, commandId)
    return null
  },
}

/** The match and the seat that a phone speaks for, if the table is still at that prompt. */
export function answering(
  { tables, phone }: PhoneContext<{ tables: Tables }>,
  prompt: string,
): { table: Table; match: LiveMatch; seat: Seat } {
  const table = tables.followedBy(phone.playerId)
  const match = table?.match
  if (!table || match?.prompt !== prompt) refuse('stale', 'The game moved on before that arrived.')
  const seat = match.seatOf(phone.playerId) ?? refuse('no-seat', 'You have no seat in this match.')
  return { table, match, seat }
}
