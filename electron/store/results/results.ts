import type { Day } from '@shared/base/calendar'
import type { LeagueResult, Scored, ScoredSide } from '@shared/league/ledger'
import type { Draws } from '../tournaments/draws'
import type { Queries } from '../queries'

export interface ResultVersion extends Scored {
  sessionId: string
  matchId: string | null
  playedAt: number
  /** Whether `playedAt` is a time of day, and not only a way to order the evening. */
  timed: boolean
}

export interface StoredResult extends ResultVersion, LeagueResult {
  version: number
}

/** The pending import that a result comes in with, and what that knows it by. */
export interface Imported {
  importId: string
  importKey: string
}

export interface PageRequest {
  after?: { date: Day; playedAt: number; version: number }
  playerId?: string
  date?: Day
  /** Adds the last version of each finished match whose result is void. */
  withVoidMatches?: boolean
}

type Heading = Omit<StoredResult, 'sides' | 'lowestWins' | 'timed'> &
  Record<'lowestWins' | 'timed', number>

interface Provenance {
  importKey: string | null
  status: 'current' | 'superseded' | 'void'
}

type PlayerRow = [
  version: number,
  side: number,
  score: ScoredSide['score'],
  place: ScoredSide['place'],
  outcome: ScoredSide['outcome'],
  rounds: string | null,
  who: string,
  rated: number,
]

/** Few enough that reading them does not hold up a deal. */
const AT_A_TIME = 200

const FIELDS = `
  version_id AS version, result.id, session_id AS sessionId, match_id AS matchId, date,
  played_at AS playedAt, timed, game, kind, lowest_wins AS lowestWins`
const FROM = 'FROM sessions JOIN visible_results AS result ON sessions.id = session_id'
const HEADINGS = `SELECT ${FIELDS} ${FROM}`

const NEWEST_FIRST = 'ORDER BY date DESC, played_at DESC, version_id DESC'

const VOID_MATCH = `
  status = 'void'
  AND EXISTS (SELECT 1 FROM matches WHERE id = result.match_id AND finished_at IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM results WHERE version_id > result.version_id AND id = result.id)`

export class ResultStore {
  private written = new Set<string>()

  constructor(
    private readonly sql: Queries,
    private readonly draws: Draws,
  ) {}

  /**
   * The one writer of results: a new version supersedes the last, and null voids it.
   * Any heat that it is for follows. A live match's result has the match's id.
   * Gives the new version's number.
   */
  write(id: string, version: ResultVersion | null, imported?: Imported): number | null {
    if (!imported) {
      this.written.add(id)
      this.draws.follow(id, version)
    }
    const status = version ? 'superseded' : 'void'
    this.sql.run(`UPDATE results SET status = ? WHERE id = ? AND status = 'current'`, status, id)
    if (!version) return null

    const { sessionId, matchId, game, kind, playedAt, lowestWins, timed, sides } = version
    const { lastInsertRowid: versionId } = this.sql.run(
      `INSERT INTO results (id, status, session_id, match_id, game, kind, played_at, lowest_wins,
                            timed, import_id, import_key)
       VALUES (?, 'current', ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[id, sessionId, matchId, game, kind, playedAt, Number(lowestWins), Number(timed)],
      ...[imported?.importId, imported?.importKey],
    )
    for (const [side, { score, place, outcome, rounds, players }] of sides.entries()) {
      const values = [versionId, side, score, place, outcome, JSON.stringify(rounds)]
      this.sql.run('INSERT INTO result_sides VALUES (?, ?, ?, ?, ?, ?)', ...values)
      for (const [position, { who, rated }] of players.entries()) {
        const values = [versionId, side, position, who, Number(rated)]
        this.sql.run('INSERT INTO result_players VALUES (?, ?, ?, ?, ?)', ...values)
      }
    }
    return Number(versionId)
  }

  /** The ids written since this was last asked, imports apart. Some may have been rolled back. */
  takeWritten(): string[] {
    const ids = [...this.written]
    this.written = new Set()
    return ids
  }

  current(id: string): StoredResult | null {
    return this.read(`WHERE result.id = ? AND status = 'current'`, id)[0] ?? null
  }

  /** The last version that was written, even if it is void. */
  latest(id: string): StoredResult | null {
    const number = '(SELECT version_id FROM results WHERE id = ? ORDER BY version_id DESC)'
    return this.read(`WHERE version_id = ${number}`, id)[0] ?? null
  }

  /** The last version that a match wrote itself, with no correction or reversal. */
  asPlayed(matchId: string): StoredResult | null {
    const number = `(SELECT max(version_id) FROM results WHERE id = ?
                     AND NOT EXISTS (SELECT 1 FROM changes WHERE after_version = results.version_id))`
    return this.read(`WHERE version_id = ${number}`, matchId)[0] ?? null
  }

  version(number: number): StoredResult | null {
    return this.read('WHERE version_id = ?', number)[0] ?? null
  }

  /** Newest first. */
  ofSession(sessionId: string, limit = -1): StoredResult[] {
    const which = `WHERE session_id = ? AND status = 'current' ${NEWEST_FIRST} LIMIT ?`
    return this.read(which, sessionId, limit)
  }

  /** Every current result, a few at a time. Other work may come between. */
  pages(): Generator<StoredResult[]> {
    return this.pagesOf(HEADINGS, `status = 'current'`)
  }

  /** The same of every version, the superseded and void too. */
  versionPages(): Generator<(StoredResult & Provenance)[]> {
    return this.pagesOf<Provenance>(
      `SELECT ${FIELDS}, import_key AS importKey, status ${FROM}`,
      'true',
    )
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

  private *pagesOf<More>(select: string, condition: string): Generator<(StoredResult & More)[]> {
    const sql = `${select} WHERE version_id > ? AND ${condition} ORDER BY version_id LIMIT ${AT_A_TIME}`
    let headings = this.sql.all<Heading & More>(sql, 0)
    for (let last = headings.at(-1); last; last = headings.at(-1)) {
      yield this.withSides(headings)
      headings = this.sql.all(sql, last.version)
    }
  }

  private read(which: string, ...values: unknown[]): StoredResult[] {
    return this.withSides(this.sql.all<Heading>(`${HEADINGS} ${which}`, ...values))
  }

  private withSides<More>(headings: (Heading & More)[]): (StoredResult & More)[] {
    const sides = this.sidesOf(headings.map(({ version }) => version))
    return headings.map((heading) => ({
      ...heading,
      lowestWins: heading.lowestWins === 1,
      timed: heading.timed === 1,
      sides: sides.get(heading.version) ?? [],
    }))
  }

  private sidesOf(versions: number[]): Map<number, ScoredSide[]> {
    const rows = this.sql.lists<PlayerRow>(
      `SELECT version_id, side, score, place, outcome, rounds, player_id, rated
       FROM result_players JOIN result_sides USING (version_id, side)
       WHERE version_id IN (SELECT value FROM json_each(?)) ORDER BY version_id, side, position`,
      JSON.stringify(versions),
    )
    const found = new Map(versions.map((version) => [version, new Map<number, ScoredSide>()]))
    for (const [version, number, score, place, outcome, rounds, who, rated] of rows) {
      const sides = found.get(version)
      const side = sides?.get(number) ?? { players: [], score, place, outcome }
      if (rounds) side.rounds = JSON.parse(rounds) as ScoredSide['rounds']
      side.players.push({ who, rated: rated === 1 })
      sides?.set(number, side)
    }
    return new Map([...found].map(([version, sides]) => [version, [...sides.values()]]))
  }
}
