import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Named } from '@shared/league/ledger'
import { meetingsOn, weighMeetings, type Meetings } from '@shared/league/meetings'
import { seatsFor } from '@shared/league/split'
import { seatLatecomers } from '@shared/seating/latecomers'
import { seatWishes } from '@shared/seating/wishes'
import type { Store } from '../../store/store'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import type { SessionState } from '../sessions'

/** The season's meetings among those who were present when it was asked. */
export interface SeasonMeetings {
  known: string[]
  season: Meetings
}

/** A dealt match and a heat say for themselves who is in them. */
export function isOpenToAll({ matchId, heat }: SeatedSitting): boolean {
  return matchId === null && heat === null
}

/** Adds them to the tables of the latest round, and moves nobody else. Call it within a transaction. */
export function joinTables(
  store: Store,
  session: SessionState,
  latecomers: Named[],
  { known, season }: SeasonMeetings,
): void {
  const round =
    session.round ?? refuse('not-seated', 'Nobody has been drawn to a table. Seat everyone first.')
  const sittings = store.sittings
    .seated()
    .filter((sitting) => sitting.round === round.number && isOpenToAll(sitting))
  const seats = sittings.map(({ tableId, game }) =>
    Math.min(seatsFor({ ...round, game }).max, store.tables.byId(tableId)?.seats ?? Infinity),
  )
  const everybody = [...new Set([...known, ...session.attendees.map(({ id }) => id)])]
  const numbers = (players: Named[]): number[] => players.map(({ id }) => everybody.indexOf(id))
  const seated = sittings.map((sitting) => numbers(playersAt(sitting)))

  const room = seated.reduce((sum, { length }, table) => {
    return sum + Math.max(0, at(seats, table) - length)
  }, 0)
  const standing = latecomers[room]
  if (standing) {
    refuse('tables-full', `No table has room for ${standing.name}. Open a new one for them.`)
  }
  const tableIds = sittings.map(({ tableId }) => tableId)
  const tables = seatLatecomers(numbers(latecomers), {
    ...{ seated, seats },
    met: weighMeetings(season, meetingsOn(session.occasions(round.number), known)),
    wishes: seatWishes(store.wishes.all(), everybody, tableIds),
  })
  for (const [table, { id }] of sittings.entries()) {
    for (const player of at(tables, table).slice(at(seated, table).length)) {
      store.sittings.addPlayer(id, at(everybody, player))
    }
  }
}
