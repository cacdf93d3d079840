import { logError } from '../../log/log'
import type { LiveMatch } from '../live-match'
import type { Services } from '../services'
import { isSettledWithout } from '../team-seats'

/**
 * Ends each dealt match whose heat has just been settled without it. If that is undone, so is the
 * ending. It never throws, since the command that it follows has been saved.
 */
export function followHeats(services: Services): void {
  for (const matchId of services.store.draws.takeAffectedMatches()) {
    try {
      followHeat(services, services.table.find(matchId))
    } catch (error) {
      logError('A dealt match could not follow its heat', error)
    }
  }
}

function followHeat({ store, table, world }: Services, match: LiveMatch): void {
  const { id, game, state, timeline } = match
  // By its command's id, such an ending is told from one that the referee made.
  const endingAt = (revision: number): string => `heat-settled:${id}:${revision}`
  if (game.result(state)) {
    const wasEndedHere = store.moves.madeBy(endingAt(timeline.revision)) !== undefined
    if (wasEndedHere && store.draws.isWantedAgain(id)) {
      table.play(match, { kind: 'undo' }, world.newId())
    }
  } else if (isSettledWithout(store, id)) {
    table.play(
      match,
      { kind: 'move', move: { type: 'end-match' } },
      endingAt(timeline.revision + 1),
    )
    if (table.match !== match) return
    store.settings.remember('matchOnTable', null)
    table.show(null)
  }
}
