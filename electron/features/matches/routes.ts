import { MATCH_FILE_FORMAT, type MatchFile } from '@shared/engine/match-file'
import { standingMoves } from '@shared/engine/timeline'
import { json, type Route } from '../../server/route'
import type { Store } from '../../store/store'
import { loadMatch, type LiveMatch } from './live-match'

export const matchRoutes: Route<{ store: Store }>[] = [
  {
    method: 'GET',
    path: /^\/api\/matches\/([\w-]+)\/file$/,
    answer: ({ store }, { params: [matchId = ''] }) => json(matchFileOf(loadMatch(store, matchId))),
  },
]

function matchFileOf({ stored, names, timeline, people }: LiveMatch): MatchFile {
  return {
    format: MATCH_FILE_FORMAT,
    game: stored.game,
    rulesVersion: stored.rulesVersion,
    players: names.slice(0, stored.startingSeats),
    latecomers: names.slice(stored.startingSeats),
    seed: stored.seed,
    deckSize: people.length || undefined,
    options: stored.options,
    moves: standingMoves(timeline),
  }
}
