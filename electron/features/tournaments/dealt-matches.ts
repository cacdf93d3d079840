import { logError } from '../../platform/log'
import type { Store } from '../../store/store'
import { isSettledWithout, type LiveMatch } from '../matches'
import { leave } from '../sittings'
import { confirmHeat, type TableNeeds } from '../tables'

/**
 * Ends each dealt match whose heat has just been settled without it. If that is undone, so is the
 * ending. It never throws, since the command that it follows has been saved.
 */
export function followHeats(needs: TableNeeds): void {
  for (const matchId of needs.store.draws.takeAffectedMatches()) {
    try {
      followHeat(needs, needs.tables.find(matchId))
    } catch (error) {
      logError('A dealt match could not follow its heat', error)
    }
  }
}

function followHeat({ store, tables, world }: TableNeeds, match: LiveMatch): void {
  const { id, game, state, timeline } = match
  // By its command's id, such an ending is told from one that the referee made.
  const endingAt = (revision: number): string => `heat-settled:${id}:${revision}`
  if (match.unconfirmed) {
    if (isSettledWithout(store, id)) confirmHeat({ store, world }, match)
  } else if (game.result(state)) {
    const wasEndedHere = store.moves.madeBy(endingAt(timeline.revision)) !== undefined
    if (wasEndedHere && store.draws.isWantedAgain(id)) {
      tables.play(match, { kind: 'undo' }, world.newId())
    }
  } else if (isSettledWithout(store, id)) {
    tables.play(
      match,
      { kind: 'move', move: { type: 'end-match' } },
      endingAt(timeline.revision + 1),
    )
    const sitting = store.sittings.ofMatch(id)
    if (sitting?.seated) store.transaction(() => leave(store, sitting))
  } else {
    store.transaction(() => callBack(store, id))
  }
}

/** For a match that plays on after its end: its winners may have moved on to their next heat. */
function callBack(store: Store, matchId: string): void {
  const sitting = store.sittings.ofMatch(matchId)
  if (!sitting?.seated) return
  for (const { id, gone } of sitting.players) {
    const now = store.sittings.ofPlayer(id)
    const isWaiting = !now || now.finished || (now.heat !== null && now.matchId === null)
    if (gone && isWaiting) store.sittings.addPlayer(sitting.id, id)
  }
}
