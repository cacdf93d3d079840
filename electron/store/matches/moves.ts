import type { Entry } from '@shared/engine/timeline'
import type { Queries } from '../queries'

export interface RecordedEntry {
  matchId: string
  revision: number
  commandId: string
  entry: Entry
  /** The player whom a move seated, unless the move was undone and they were then deleted. */
  newcomerId: string | null
}

interface Row {
  kind: Entry['kind']
  move: string
  byPhone: 0 | 1
  newcomerId: string | null
}

export class MoveStore {
  constructor(private readonly sql: Queries) {}

  append({ matchId, revision, commandId, entry, newcomerId }: RecordedEntry, now: number): void {
    const move = entry.kind === 'move' ? JSON.stringify(entry.move) : null
    const byPhone = Number(entry.kind === 'move' && entry.byPhone === true)
    const values = [matchId, revision, commandId, entry.kind, move, newcomerId, now, byPhone]
    this.sql.run('INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values)
  }

  of(matchId: string): Pick<RecordedEntry, 'entry' | 'newcomerId'>[] {
    const rows = this.sql.all<Row>(
      `SELECT kind, move, by_phone AS byPhone, newcomer_id AS newcomerId
       FROM moves WHERE match_id = ? ORDER BY revision`,
      matchId,
    )
    return rows.map(({ kind, move, byPhone, newcomerId }) => ({
      entry:
        kind === 'move'
          ? { kind, move: JSON.parse(move) as unknown, byPhone: byPhone === 1 }
          : { kind },
      newcomerId,
    }))
  }

  lastMadeAt(matchId: string): number | undefined {
    const sql = 'SELECT made_at AS at FROM moves WHERE match_id = ? ORDER BY revision DESC'
    return this.sql.get<{ at: number }>(sql, matchId)?.at
  }

  /** The revision that a command made, if it has been applied. */
  madeBy(commandId: string): number | undefined {
    const sql = 'SELECT revision FROM moves WHERE command_id = ?'
    return this.sql.get<{ revision: number }>(sql, commandId)?.revision
  }
}
