import type { Named } from '@shared/league/ledger'
import type { HeatRef } from '@shared/protocol/tournaments'
import { derived, derivedForLast } from '../../platform/changes'
import type { Queries } from '../queries'
import type { TableStore } from './tables'

interface Sitter extends Named {
  /** They got up before the others did. */
  gone: boolean
}

export interface NewSitting {
  id: string
  sessionId: string
  game: string | null
  startedAt: number
  /** The sitting that these players sat down for, if they are playing on. */
  firstId?: string
  matchId?: string | null
  round?: number | null
  /** `slot` is its table as the tournament counts them. */
  heat?: (HeatRef & { slot: number | null }) | null
}

export interface Sitting extends Required<NewSitting> {
  /** Where it is or last was. Null for a game that was only entered afterwards. */
  tableId: number | null
  /** Whether it holds its table and its players. */
  seated: boolean
  resultId: string | null
  /** Its match is over, or it has a result, or none is to come. */
  finished: boolean
  players: Sitter[]
}

export interface SeatedSitting extends Sitting {
  tableId: number
}

type Row = Omit<Sitting, 'heat' | 'seated' | 'finished' | 'players'> & {
  tournamentId: string | null
  heat: number
  slot: number | null
  seated: number
  owes: number
  matchOver: number | null
  players: string
}

const SITTINGS = `
  SELECT id, first_id AS firstId, session_id AS sessionId, table_id AS tableId, game,
         match_id AS matchId, round, tournament_id AS tournamentId, heat, slot,
         started_at AS startedAt, seated, owes_result AS owes,
         (SELECT finished_at NOT NULL FROM matches WHERE id = sittings.match_id) AS matchOver,
         (SELECT id FROM results WHERE sitting_id = sittings.id AND status = 'current') AS resultId,
         (SELECT json_group_array(json_array(id, name, gone) ORDER BY position)
          FROM sitting_players JOIN players ON id = player_id
          WHERE sitting_id = sittings.id AND status != 'erased') AS players
  FROM sittings`

/** SQLite itself keeps a table to one sitting, and a player to one table. Write within a transaction. */
export class SittingStore {
  /** By table. */
  readonly seated = derived(() => this.read('seated ORDER BY table_id') as SeatedSitting[])

  /** All of an evening's that have had a table, but for heats. Oldest first. */
  readonly inSession = derivedForLast((sessionId: string): readonly SeatedSitting[] => {
    const which = 'session_id = ? AND tournament_id IS NULL AND table_id NOT NULL ORDER BY number'
    return this.read(which, sessionId) as SeatedSitting[]
  })

  private readonly byPlayer = derived(
    () =>
      new Map(
        this.seated().flatMap((sitting) =>
          playersAt(sitting).map(({ id }) => [id, sitting] as const),
        ),
      ),
  )

  constructor(
    private readonly sql: Queries,
    private readonly tables: TableStore,
  ) {}

  at(tableId: number): SeatedSitting | undefined {
    return this.seated().find((sitting) => sitting.tableId === tableId)
  }

  ofPlayer(playerId: string): SeatedSitting | undefined {
    return this.byPlayer().get(playerId)
  }

  byId(id: string): Sitting | undefined {
    return this.read('id = ?', id)[0]
  }

  ofMatch(matchId: string): Sitting | undefined {
    return this.read('match_id = ?', matchId)[0]
  }

  /** The heats that have left a table at which nobody has sat since. */
  lastHeats(sessionId: string): Sitting[] {
    const last = 'SELECT max(number) FROM sittings WHERE session_id = ? GROUP BY table_id'
    const inUse = 'SELECT table_id FROM sittings WHERE seated'
    const which = `tournament_id NOT NULL AND number IN (${last}) AND table_id NOT IN (${inUse})`
    return this.read(which, sessionId)
  }

  /** A table's last two, latest first. */
  latestAt(sessionId: string, tableId: number): Sitting[] {
    return this.read(
      'session_id = ? AND table_id = ? ORDER BY number DESC LIMIT 2',
      sessionId,
      tableId,
    )
  }

  /** The table that a tournament last used for one of its slots. */
  tableOfSlot(sessionId: string, tournamentId: string, slot: number): number | undefined {
    const sql = `SELECT table_id AS id FROM sittings
                 WHERE session_id = ? AND tournament_id = ? AND slot = ? ORDER BY number DESC`
    return this.sql.get<{ id: number }>(sql, sessionId, tournamentId, slot)?.id
  }

  /** It has no table until `seat` gives it one. `hasStart` is false for a game that nobody saw begin. */
  add(sitting: NewSitting, { hasStart = true } = {}): void {
    const {
      id,
      firstId = id,
      matchId = null,
      round = null,
      heat,
      sessionId,
      game,
      startedAt,
    } = sitting
    this.sql.run(
      `INSERT INTO sittings (id, first_id, session_id, game, match_id, round, tournament_id, heat, slot,
                             started_at, has_start, seated, owes_result)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 1)`,
      ...[id, firstId, sessionId, game, matchId, round],
      ...[heat?.tournamentId, heat?.heat, heat?.slot, startedAt, Number(hasStart)],
    )
  }

  /** The table must be free. The players are taken from wherever they were. */
  seat(id: string, tableId: number, playerIds: string[]): void {
    this.tables.make(tableId)
    this.sql.run('UPDATE sittings SET table_id = ?, seated = 1 WHERE id = ?', tableId, id)
    for (const playerId of playerIds) this.addPlayer(id, playerId)
  }

  /** For a game that was played there, by people who have moved on since. */
  noteTable(id: string, tableId: number): void {
    this.sql.run('UPDATE sittings SET table_id = ? WHERE id = ?', tableId, id)
  }

  setGame(id: string, game: string): void {
    this.sql.run('UPDATE sittings SET game = ? WHERE id = ?', game, id)
  }

  restartClock(id: string, now: number): void {
    this.sql.run('UPDATE sittings SET started_at = ? WHERE id = ?', now, id)
  }

  /** Frees its table and its players. */
  leave(id: string, { owesResult }: { owesResult: boolean }): void {
    const sql = 'UPDATE sittings SET seated = 0, owes_result = ? WHERE id = ?'
    this.sql.run(sql, Number(owesResult), id)
    this.sql.run('UPDATE sitting_players SET here = 0 WHERE sitting_id = ?', id)
  }

  /**
   * A round's, as if it had never been drawn. One that has a void result, a ruling or a close call is
   * kept for that, with no table.
   */
  deleteRound(sessionId: string, round: number): void {
    const which = 'session_id = @sessionId AND round = @round'
    const statements = [
      `DELETE FROM sitting_players WHERE sitting_id IN (SELECT id FROM sittings WHERE ${which})`,
      `UPDATE sittings SET round = NULL, table_id = NULL, seated = 0, owes_result = 0
       WHERE ${which} AND (
         EXISTS (SELECT 1 FROM results WHERE sitting_id = sittings.id)
         OR id IN (SELECT sitting_id FROM rulings UNION SELECT sitting_id FROM decisions))`,
      `DELETE FROM sittings WHERE ${which}`,
    ]
    for (const sql of statements) this.sql.run(sql, { sessionId, round })
  }

  /** At the end, unless they have a place in it already or `position` is given. */
  addPlayer(id: string, playerId: string, position?: number): void {
    const { seated } =
      this.sql.get<{ seated: number }>('SELECT seated FROM sittings WHERE id = ?', id) ?? {}
    if (seated) this.getUp(playerId)
    this.sql.run(
      `INSERT INTO sitting_players (sitting_id, player_id, position, here)
       SELECT @id, @playerId, coalesce(@position, max(position) + 1, 0), @seated
       FROM sitting_players WHERE sitting_id = @id
       ON CONFLICT (sitting_id, player_id) DO UPDATE SET gone = 0, here = @seated`,
      { id, playerId, position, seated },
    )
  }

  /** They leave whatever table they are at, and still count as having sat there. */
  getUp(playerId: string): void {
    const sql = 'UPDATE sitting_players SET here = 0, gone = 1 WHERE player_id = ? AND here'
    this.sql.run(sql, playerId)
  }

  /** As if they had never sat there. Gives the position that they had. */
  removePlayer(id: string, playerId: string): number | undefined {
    const which = 'sitting_players WHERE sitting_id = ? AND player_id = ?'
    const row = this.sql.get<{ position: number }>(`SELECT position FROM ${which}`, id, playerId)
    this.sql.run(`DELETE FROM ${which}`, id, playerId)
    return row?.position
  }

  /** Whether its table is smaller than the largest of its round. */
  setShort(id: string, short: boolean): void {
    const sql = 'UPDATE sitting_players SET short = ? WHERE sitting_id = ? AND NOT gone'
    this.sql.run(sql, Number(short), id)
  }

  private read(which: string, ...values: unknown[]): Sitting[] {
    return this.sql.all<Row>(`${SITTINGS} WHERE ${which}`, ...values).map(sittingOf)
  }
}

function sittingOf({ tournamentId, heat, slot, owes, matchOver, ...row }: Row): Sitting {
  const players = JSON.parse(row.players) as [string, string, number][]
  return {
    ...row,
    heat: tournamentId === null ? null : { tournamentId, heat, slot },
    seated: row.seated === 1,
    finished: row.matchId === null ? row.resultId !== null || !owes : matchOver === 1,
    players: players.map(([id, name, gone]) => ({ id, name, gone: gone === 1 })),
  }
}

/** Those who have not got up. */
export function playersAt({ players }: Sitting): Named[] {
  return players.flatMap(({ id, name, gone }) => (gone ? [] : { id, name }))
}
