import type { Day } from '@shared/base/calendar'
import { gameKey } from '@shared/games/titles'
import type { ResultVersion } from '@shared/league/ledger'
import { covers, type GameLength, type Scoring, type Season } from '@shared/league/season'
import { derived } from '../platform/changes'
import type { GameStore } from './library/games'
import type { Queries } from './queries'

interface Row extends Omit<Season, 'games' | 'scoring' | 'lengths'> {
  games: string | null
  scoring: string
  lengths: string | null
}

const SAVE = `
  INSERT INTO seasons (id, name, first_date, last_date, games, scoring) VALUES (?, ?, ?, ?, ?, ?)
  ON CONFLICT (id) DO UPDATE SET name = excluded.name, first_date = excluded.first_date,
    last_date = excluded.last_date, games = excluded.games, scoring = excluded.scoring,
    lengths = iif(excluded.scoring ->> 'weights' IS NULL, NULL, lengths)`

const PLAYED_BETWEEN = `
  SELECT 1 FROM visible_results CROSS JOIN sessions ON sessions.id = session_id
  WHERE status = 'current' AND game = @game AND kind != 'unranked'
    AND date >= @from AND (@to IS NULL OR date <= @to) LIMIT 1`

/**
 * A season that weighs games copies a game's length in the commit that gives it its first result of
 * that game, and never again. So nothing that happens to the library later can change its standings.
 */
export class SeasonStore {
  /** Those that weigh games, each with the keys of the games whose lengths it has. */
  private readonly weighing = derived(() =>
    this.list()
      .filter(({ scoring }) => scoring.weights)
      .map((season) => ({
        season,
        has: new Set(season.lengths?.map(({ game }) => gameKey(game))),
      })),
  )

  constructor(
    private readonly sql: Queries,
    private readonly games: GameStore,
  ) {}

  /** Latest start first. */
  list(): Season[] {
    const rows = this.sql.all<Row>(
      `SELECT id, name, first_date AS "from", last_date AS "to", games, scoring, lengths
       FROM seasons ORDER BY first_date DESC, name`,
    )
    return rows.map(({ games, scoring, lengths, ...season }) => ({
      ...season,
      games: games === null ? null : (JSON.parse(games) as string[]),
      scoring: JSON.parse(scoring) as Scoring,
      ...(lengths !== null && { lengths: JSON.parse(lengths) as GameLength[] }),
    }))
  }

  /** It keeps the lengths that it has, for as long as it weighs games. */
  save({ id, name, from, to, games, scoring }: Omit<Season, 'lengths'>): void {
    this.sql.run(SAVE, id, name, from, to, games && JSON.stringify(games), JSON.stringify(scoring))
    this.copyLengths()
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM seasons WHERE id = ?', id)
  }

  /** For when any number of results may have come into a season. */
  copyLengths(): void {
    for (const { season, has } of this.weighing()) {
      const { from, to } = season
      const titles = this.games.used().map(({ game }) => game)
      const isNew = (game: string): boolean =>
        !has.has(gameKey(game)) && this.sql.get(PLAYED_BETWEEN, { game, from, to }) !== undefined
      this.addLengths(season, titles.filter(isNew))
    }
  }

  /** The same for one result, which has just been written. */
  copyLengthOf({ game, kind, sessionId }: ResultVersion): void {
    const lacking = this.weighing().filter(({ has }) => !has.has(gameKey(game)))
    if (lacking.length === 0 || kind === 'unranked') return
    const session = this.sql.get<{ date: Day }>('SELECT date FROM sessions WHERE id = ?', sessionId)
    for (const { season } of lacking) {
      if (session && covers(season, session.date)) this.addLengths(season, [game])
    }
  }

  private addLengths({ id, lengths = [] }: Season, games: string[]): void {
    if (games.length === 0) return
    const all = JSON.stringify([...lengths, ...this.games.lengthsOf(games)])
    this.sql.run('UPDATE seasons SET lengths = ? WHERE id = ?', all, id)
  }
}
