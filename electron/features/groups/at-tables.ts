import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { withUsualLength } from '@shared/games/lengths'
import { findGame } from '@shared/games/registry'
import { splitOf } from '@shared/league/split'
import type { Fields } from '@shared/protocol/commands'
import { awaitsDeal } from '@shared/protocol/groups'
import { MOST_LIVE_MATCHES } from '@shared/protocol/tables'
import type { Context } from '../../server/pages'
import type { Store } from '../../store/store'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import { playerNamed } from '../players'
import { drawRound, type SeatingNeeds } from '../seating'
import { sessionNow } from '../sessions'
import { askToInterrupt, release, sittingsOf } from '../sittings'
import { createMatch, type DealingNeeds } from '../tables'

export function seatAtTables(
  context: Context<SeatingNeeds>,
  { game, players, size }: Fields<'groups.seat'>,
): Promise<null> {
  const { store, world } = context
  // Only for its refusal, which has to come before anybody is checked in.
  splitOf(players.length, { size, game: findGame(game).id })
  const playerIds = store.transaction(() => {
    const sessionId = store.sessions.tonight(world.now(), () => world.newId())
    store.sessions.setEnded(sessionId, null)
    const ids = players.map((name) => playerNamed(context, name))
    const busy = ids.filter((id) => store.sittings.ofPlayer(id)?.finished === false)
    const from = sittingsOf(store, busy)
    checkNoHeatWaits(store, from)
    askToInterrupt(context, from, busy)
    release(store, busy)
    for (const id of ids) store.checkIns.set(sessionId, id, { goneHome: false })
    return ids
  })
  const { present, round: latest } = sessionNow(context)
  const without = present.flatMap(({ id }) => (playerIds.includes(id) ? [] : id))
  const round = (latest?.number ?? 0) + 1
  return drawRound(context, { round, size, game, without, everybody: false })
}

export function dealAtTables(
  context: Context<DealingNeeds>,
  { round, game, options, deckId }: Fields<'groups.deal'>,
): null {
  const { store, tables, commandId } = context
  if (store.matches.startedBy(commandId)) return null
  const { id: sessionId } = sessionNow(context)
  const waiting = store.sittings
    .seated()
    .filter((sitting) => sitting.sessionId === sessionId && awaitsDeal(sitting, { round, game }))
  if (waiting.length === 0)
    refuse('stale', 'No table is waiting for that game. Look at them again.')
  checkRoomFor(waiting.length, tables.playing.length)

  store.transaction(() => {
    for (const [index, sitting] of waiting.entries()) {
      const { tableId } = sitting
      const players = playersAt(sitting).map(({ name }) => name)
      const fitted = withUsualLength(game, players.length, withoutSeats(options))
      // Each match is stored under an id of its own, and the first's stands for them all.
      const own = { ...context, commandId: index === 0 ? commandId : `${commandId}:${tableId}` }
      const dealt = attempt(() =>
        createMatch(own, { game, players, options: fitted, deckId, tableId }),
      )
      if (dealt instanceof Refusal) {
        const where = store.tables.nameOf(tableId)
        refuse(dealt.code, `No table was dealt, because of ${where}. ${dealt.worded(players)}`)
      }
    }
  })
  tables.follow()
  return null
}

/** A starting player or sides that were chosen from the whole list have no such seats now. */
export function withoutSeats(options: Record<string, unknown>): Record<string, unknown> {
  const others = Object.entries(options).filter(([option]) => option !== 'teams')
  return { ...Object.fromEntries(others), ...('firstPlayer' in options && { firstPlayer: null }) }
}

/** Its tournament would only seat them again. */
function checkNoHeatWaits({ tables }: Store, sittings: SeatedSitting[]): void {
  const waiting = sittings.find(({ heat, matchId }) => heat && !matchId)
  if (!waiting) return
  refuse(
    'in-a-heat',
    `Some of them are in a heat at ${tables.nameOf(waiting.tableId)}. Leave those out, or save the tournament for later.`,
  )
}

function checkRoomFor(more: number, live: number): void {
  if (more + live <= MOST_LIVE_MATCHES) return
  refuse(
    'too-many-matches',
    `That would make ${more + live} matches at once, and ${MOST_LIVE_MATCHES} is the most. Seat more to a table, or deal the tables one by one.`,
  )
}
