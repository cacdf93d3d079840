import type { Day } from '@shared/base/calendar'
import { at } from '@shared/base/seats'
import type { ScoredSide, SidePlayer, StoredResult } from '@shared/league/ledger'
import type { Queries } from '../queries'
import { PLAYER, RESULT, SIDE, typedSide } from './result-columns'
import { SessionResults } from './session-results'

export interface PageRequest {
  after?: { date: Day; playedAt: number; version: number }
  playerId?: string
  date?: Day
  /** Adds the last version of each finished match whose result is void. */
  withVoidMatches?: boolean
}

interface Provenance {
  importKey: string | null
  status: 'current' | 'superseded' | 'void'
}

type Heading = [
  version: number,
  id: string,
  date: Day,
  importKey: Provenance['importKey'],
  status: Provenance['status'],
  ...fields: unknown[],
]
const FIRST_FIELD = 5

/** Few enough that reading them does not hold up a deal. */
const AT_A_TIME = 200

const HEADINGS = `
  SELECT version_id, result.id, date, import_key, status, ${RESULT.names}
  FROM sessions JOIN visible_results AS result ON sessions.id = session_id`

const PLAYERS = `
  SELECT version_id, side, ${SIDE.names}, ${PLAYER.names}, typed
  FROM result_sides LEFT JOIN result_players USING (version_id, side)
  WHERE version_id IN (SELECT value FROM json_each(?)) ORDER BY version_id, side, position`

const NEWEST_FIRST = 'ORDER BY date DESC, played_at DESC, version_id DESC'

const VOID_MATCH = `
  status = 'void'
  AND EXISTS (SELECT 1 FROM matches WHERE id = result.match_id AND finished_at IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM results WHERE version_id > result.version_id AND id = result.id)`

export class ResultReader {
  protected readonly bySession: SessionResults<StoredResult>

  constructor(protected readonly sql: Queries) {
    const inSession = `WHERE session_id = ? AND status = 'current' ${NEWEST_FIRST}`
    const readAll = (sessionId: string): StoredResult[] => this.read(inSession, sessionId)
    this.bySession = new SessionResults(sql, readAll, (id) => this.current(id))
  }

  /** A version without its rulings. It is the same object if they changed nothing. */
  asTyped(result: StoredResult): StoredResult {
    const sql = 'SELECT 1 FROM result_sides WHERE version_id = ? AND typed NOT NULL'
    if (!this.sql.get(sql, result.version)) return result
    return { ...result, sides: this.sidesOf([result.version], true).get(result.version) ?? [] }
  }

  current(id: string): StoredResult | null {
    return this.read(`WHERE result.id = ? AND status = 'current'`, id)[0] ?? null
  }

  /** The last version that was written, even if it is void. */
  latest(id: string): StoredResult | null {
    const number = '(SELECT version_id FROM results WHERE id = ? ORDER BY version_id DESC)'
    return this.read(`WHERE version_id = ${number}`, id)[0] ?? null
  }

  /** The last version that a match wrote itself, with no correction, reversal or later ruling. */
  asPlayed(matchId: string): StoredResult | null {
    const number = `(SELECT max(version_id) FROM results WHERE id = ? AND NOT by_ruling
                     AND NOT EXISTS (SELECT 1 FROM changes WHERE after_version = results.version_id))`
    return this.read(`WHERE version_id = ${number}`, matchId)[0] ?? null
  }

  version(number: number): StoredResult | null {
    return this.read('WHERE version_id = ?', number)[0] ?? null
  }

  hasPlayed(playerId: string, game: string): boolean {
    const sql = `SELECT 1 FROM result_players CROSS JOIN visible_results USING (version_id)
                 WHERE player_id = ? AND game = ? AND status = 'current'`
    return this.sql.get(sql, playerId, game) !== undefined
  }

  /** Newest first. */
  ofSession(sessionId: string): readonly StoredResult[] {
    return this.bySession.of(sessionId)
  }

  /** Every current result, a few at a time. Other work may come between. */
  *pages(): Generator<StoredResult[]> {
    for (const headings of this.headingPages(`status = 'current'`)) yield this.resultsOf(headings)
  }

  /** The same of every version, the superseded and void too. */
  *versionPages(): Generator<(StoredResult & Provenance)[]> {
    for (const headings of this.headingPages('true')) {
      yield this.resultsOf(headings).map((result, index) => {
        const [, , , importKey, status] = at(headings, index)
        return { ...result, importKey, status }
      })
    }
  }

  /** Newest first. */
  page({ after, playerId, date, withVoidMatches }: PageRequest, limit: number): StoredResult[] {
    const conditions = [
      withVoidMatches ? `(status = 'current' OR ${VOID_MATCH})` : `status = 'current'`,
      after && 'date <= @date AND (date, played_at, version_id) < (@date, @playedAt, @version)',
      date && 'date = @on',
      playerId &&
        `EXISTS (SELECT 1 FROM result_players
                 WHERE version_id = result.version_id AND player_id = @playerId)`,
    ]
    const which = `WHERE ${conditions.filter(Boolean).join(' AND ')} ${NEWEST_FIRST} LIMIT @limit`
    return this.read(which, { ...after, playerId, on: date, limit })
  }

  private *headingPages(condition: string): Generator<Heading[]> {
    const sql = `${HEADINGS} WHERE version_id > ? AND ${condition} ORDER BY version_id LIMIT ${AT_A_TIME}`
    let headings = this.sql.lists<Heading>(sql, 0)
    for (let last = headings.at(-1); last; last = headings.at(-1)) {
      yield headings
      headings = this.sql.lists(sql, last[0])
    }
  }

  private read(which: string, ...values: unknown[]): StoredResult[] {
    return this.resultsOf(this.sql.lists<Heading>(`${HEADINGS} ${which}`, ...values))
  }

  private resultsOf(headings: Heading[]): StoredResult[] {
    const sides = this.sidesOf(headings.map(([version]) => version))
    return headings.map((row) => {
      const [version, id, date] = row
      return RESULT.read(row, FIRST_FIELD, { version, id, date, sides: sides.get(version) ?? [] })
    })
  }

  private sidesOf(versions: number[], asTyped = false): Map<number, ScoredSide[]> {
    const rows = this.sql.lists<[number, number, ...unknown[]]>(PLAYERS, JSON.stringify(versions))
    const found = new Map(versions.map((version): [number, ScoredSide[]] => [version, []]))
    let players: SidePlayer[] = []
    for (const [index, row] of rows.entries()) {
      const before = rows[index - 1]
      // A quiz's team may have nobody in it.
      const hasPlayer = row[2 + SIDE.count] !== null
      if (before?.[0] !== row[0] || before[1] !== row[1]) {
        players = []
        const side = asTyped
          ? { players, ...typedSide(SIDE.read(row, 2), row.at(-1)) }
          : SIDE.read(row, 2, { players })
        // A merge can take the only player from a side of an old version, which is then no side.
        if (hasPlayer || side.teamName) found.get(row[0])?.push(side)
      }
      if (hasPlayer) players.push(PLAYER.read(row, 2 + SIDE.count))
    }
    return found
  }
}
