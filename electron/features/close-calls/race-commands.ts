import { refuse } from '@shared/base/refusal'
import type { PhoneHandlers } from '../../server/phones'
import { answering, type Table } from '../tables'
import type { Clocks } from './clocks'
import type { Races } from './races'

interface Needs {
  table: Table
  clocks: Clocks
  races: Races
}

export const raceCommands: PhoneHandlers<Needs, 'clock' | 'tap'> = {
  clock: ({ clocks, phone }, fields) => ({ probe: clocks.measure(phone.id, fields) }),

  tap(context, { prompt, at, choice }) {
    const { table, clocks, races, phone, commandId } = context
    if (races.hasTaken(commandId)) return null
    const { match, seat } = answering(context, prompt)
    if (table.covered) refuse('covered', 'The game is paused, so that tap does not count.')
    if (!match.game.mayTap?.(match.state, seat, choice)) {
      refuse('not-your-move', 'That is not yours to tap just now.')
    }
    const { madeAt, errorMs } = clocks.time(phone.id, at)
    const ms = Math.max(0, Math.round(madeAt - table.prompted.at))
    races.enter(prompt, { seat, ms, errorMs, choice }, commandId)
    return null
  },
}
