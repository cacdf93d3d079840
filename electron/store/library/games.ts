import type { ResultKind } from '@shared/engine/result'
import { Library, type UsedTitle } from '@shared/library/library'
import type { ShelfGame } from '@shared/library/shelf-game'
import { derived, steady } from '../../platform/changes'
import type { Queries } from '../queries'

/**
 * Steps through the index from one title to the next, so that it costs the same however many results
 * there are. A typed result says more about how a game is won than an imported one does.
 */
const LAST_RESULTS = `
  WITH RECURSIVE titles (title) AS (
    SELECT min(game) FROM results WHERE status = 'current'
    UNION ALL
    SELECT (SELECT min(game) FROM results WHERE status = 'current' AND game > title)
    FROM titles WHERE title NOT NULL)
  SELECT game, kind, lowest_wins AS lowestWins, import_key IS NULL AS typed,
         EXISTS (SELECT 1 FROM result_sides WHERE version_id = results.version_id AND score IS NULL)
           AS unscored
  FROM titles CROSS JOIN results ON version_id = (
    SELECT version_id FROM visible_results
    WHERE status = 'current' AND game = title AND kind != 'unranked'
    ORDER BY import_key IS NULL DESC, version_id DESC)
  ORDER BY played_at DESC`

const OTHER_TITLES = `
  SELECT setup ->> 'game' AS game FROM tournaments
  UNION SELECT value FROM seasons, json_each(games)`

interface LastResult extends Record<'lowestWins' | 'typed' | 'unscored', number> {
  game: string
  kind: Exclude<ResultKind, 'unranked'>
}

export class GameStore {
  readonly saved = derived(() =>
    this.sql
      .all<{ title: string; facts: string }>('SELECT title, facts FROM games')
      .map(({ title, facts }) => ({ ...(JSON.parse(facts) as ShelfGame), title })),
  )

  /** The last played first. */
  readonly used = steady((): UsedTitle[] => [
    ...this.sql.all<LastResult>(LAST_RESULTS).map(usedBy),
    ...this.sql.all<{ game: string }>(OTHER_TITLES).map(({ game }) => ({ game, last: null })),
  ])

  readonly library = derived(() => new Library(this.saved(), this.used()))

  constructor(private readonly sql: Queries) {}

  /** The titles of those that the host has saved, as against a file. */
  savedByHand(): Set<string> {
    return new Set(this.sql.lists<[string]>('SELECT title FROM games WHERE NOT imported').flat())
  }

  save({ title, ...facts }: ShelfGame, { imported = false } = {}): void {
    const sql = 'INSERT OR REPLACE INTO games VALUES (?, ?, ?)'
    this.sql.run(sql, title, JSON.stringify(facts), Number(imported))
  }
}

function usedBy({ game, kind, lowestWins, typed, unscored }: LastResult): UsedTitle {
  const winner = unscored ? 'places' : lowestWins ? 'lowest' : 'highest'
  return { game, last: { sides: kind, winner, typed: typed === 1 } }
}
