import { hasEmptyTeam, playersIn, type Scored } from '@shared/league/ledger'
import type { HeatRef } from '@shared/protocol/tournaments'
import type { Store } from '../../store/store'
import { playersAt, type Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { leave } from './making-way'
import { areJust, hasJust } from './seat-group'

interface Played extends Scored {
  sessionId: string
}

/**
 * The id of the sitting that one of tonight's results ends: the one named, its heat's, or one of just
 * these players. Failing those it gets one of its own, with no table. Call it within a transaction.
 */
export function sittingForResult(
  basics: Basics,
  result: Played,
  { sittingId, heat }: { sittingId?: string; heat?: HeatRef },
): string {
  const { store, world } = basics
  const sitting = heat ? ofHeat(store, heat) : (named(store, sittingId) ?? theirs(store, result))
  const isTonights = sitting?.sessionId === result.sessionId
  if (isTonights && sitting.matchId === null && sitting.resultId === null) return sitting.id

  const { sessionId, game } = result
  const next = { id: world.newId(), sessionId, game, startedAt: world.now() }
  if (isTonights && !heat) playOn(store, sitting, next)
  else store.sittings.add(next)
  return next.id
}

/** Scores that were typed for a table are still saved if it has been drawn again since. */
function named(store: Store, id = ''): Sitting | undefined {
  const sitting = store.sittings.byId(id)
  return sitting?.heat ? undefined : sitting
}

function ofHeat(store: Store, { tournamentId, heat }: HeatRef): Sitting | undefined {
  return store.sittings
    .seated()
    .find((sitting) => sitting.heat?.tournamentId === tournamentId && sitting.heat.heat === heat)
}

/** The earliest that awaits one, since a table that was seated again as it was owes for its first game first. */
function theirs(store: Store, result: Played): Sitting | undefined {
  // A table that is one team in a quiz still owes the result of its own game.
  if (hasEmptyTeam(result)) return undefined
  const players = playersIn(result)
  const sittings = store.sittings
    .inSession(result.sessionId)
    .filter((each) => !each.matchId && (hasJust(each, players) || areJust(each.players, players)))
  return sittings.find(({ finished }) => !finished) ?? sittings.find(({ seated }) => seated)
}

/** Another game by the same table, which the host hears of only as it ends. So it has no start of its own. */
function playOn(
  store: Store,
  before: Sitting,
  next: Pick<Sitting, 'id' | 'sessionId' | 'game'>,
): void {
  const { firstId, round, tableId, startedAt } = before
  store.sittings.add({ ...next, firstId, round, startedAt }, { hasStart: false })
  // With its result taken back, the table is as it was.
  store.sittings.leave(next.id, { owesResult: false })
  if (tableId === null) return
  const there = store.sittings.at(tableId)
  if (there?.firstId === firstId && there.startedAt === startedAt && there.finished) {
    leave(store, there)
    store.sittings.seat(
      next.id,
      tableId,
      playersAt(there).map(({ id }) => id),
    )
  } else {
    store.sittings.noteTable(next.id, tableId)
    for (const { id } of playersAt(before)) store.sittings.addPlayer(next.id, id)
  }
}
