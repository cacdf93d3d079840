import type { Editions } from '@shared/protocol/topics'
import type { Source } from '../platform/changes'
import type { Queries } from './queries'

const LEAGUE = [
  ...['players', 'sessions', 'check_ins', 'matches', 'teams', 'seasons', 'games'],
  ...['results', 'result_players', 'adjustments', 'changes', 'pending_imports', 'tournaments'],
  'rulings',
]
const LIBRARY = ['games', 'results', 'seasons']
const DECKS = ['decks', 'deck_cards', 'guest_cards']

/** For what is made from data that it does not read itself, such as a page's list or a worker's copy. */
export class EditionStore {
  constructor(
    private readonly sql: Queries,
    private readonly shelf: Source,
  ) {}

  /** All that standings and history are made from. */
  league(): number {
    return this.sql.edition(...LEAGUE)
  }

  players(): number {
    return this.sql.edition('players')
  }

  all(): Editions {
    return {
      league: this.league(),
      library: this.sql.edition(...LIBRARY),
      decks: this.sql.edition(...DECKS),
      backups: this.shelf.read(),
    }
  }
}
