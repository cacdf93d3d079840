import { refuse } from '@shared/base/refusal'
import type { PhoneHandlers } from '../../server/phones'
import { answering, type Table, type Tables } from '../tables'
import type { Clocks } from './clocks'
import type { Races } from './races'

interface Needs {
  tables: Tables
  clocks: Clocks
  racesAt: (table: Table) => Races
}

export const raceCommands: PhoneHandlers<Needs, 'clock' | 'tap'> = {
  clock: ({ clocks, phone }, fields) => ({ probe: clocks.measure(phone.id, fields) }),

  tap(context, { prompt, at, choice }) {
    const { tables, clocks, racesAt, phone, commandId } = context
    const followed = tables.followedBy(phone.playerId)
    if (followed && racesAt(followed).hasTaken(commandId)) return null
    const { table, match, seat } = answering(context, prompt)
    if (table.covered) refuse('covered', 'The game is paused, so that tap does not count.')
    if (!match.game.mayTap?.(match.state, seat, choice)) {
      refuse('not-your-move', 'That is not yours to tap just now.')
    }
    const { madeAt, errorMs } = clocks.time(phone.id, at)
    const ms = Math.max(0, Math.round(madeAt - table.prompted.at))
    racesAt(table).enter(prompt, { seat, ms, errorMs, choice }, commandId)
    return null
  },
}
