import { holdsBlanks } from '@shared/base/free-text'
import type { Pack, Theme } from '@shared/games/call-me/packs'
import { unwatched } from '../../platform/changes'
import type { Queries } from '../queries'

export class PackStore {
  constructor(private readonly sql: Queries) {}

  /** In the order that they were added. */
  list(): Pack[] {
    const rows = this.sql.all<{ id: string; name: string; inPlay: number; categories: string }>(
      'SELECT id, name, in_play AS inPlay, categories FROM category_packs ORDER BY rowid',
    )
    return rows.map((row) => ({
      ...row,
      inPlay: row.inPlay === 1,
      categories: JSON.parse(row.categories) as Theme[],
    }))
  }

  put({ id, name, inPlay, categories }: Pack): void {
    this.sql.run(
      `INSERT INTO category_packs VALUES (@id, @name, @inPlay, @categories)
       ON CONFLICT (id) DO UPDATE SET name = @name, in_play = @inPlay, categories = @categories`,
      { id, name, inPlay: Number(inPlay), categories: JSON.stringify(categories) },
    )
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM category_packs WHERE id = ?', id)
  }

  /** Of every round of Call Me that was started, since one that was abandoned is stale too. */
  playedIn(sessionId: string, tableId: number | null): string[] {
    // Or it would be read again after every move.
    this.sql.edition('matches', 'rounds')
    const rows = unwatched(() =>
      this.sql.all<{ title: string }>(
        `SELECT DISTINCT move ->> 'category' AS title FROM matches JOIN moves ON match_id = id
       WHERE session_id = @sessionId AND game = 'call-me' AND instr(move, '"start-round"')
         AND move ->> 'type' = 'start-round'
         AND (@tableId IS NULL OR id IN (SELECT match_id FROM sittings WHERE table_id = @tableId))`,
        { sessionId, tableId },
      ),
    )
    return rows.map(({ title }) => title).filter((title) => !holdsBlanks(title))
  }
}
