import { LONGEST_PAUSE_MS, MATCHES_REMEMBERED, type TimedMatch } from '@shared/agenda/estimate'
import type { Order } from '@shared/agenda/order'
import type { Step, Template } from '@shared/agenda/plan'
import { nameKey } from '@shared/base/text'
import { unwatched } from '../platform/changes'
import type { Queries } from './queries'

export interface StoredOrder {
  order: Order
  /** The evening in which it was begun. */
  sessionId: string | null
  changedAt: number
}

export class OrderStore {
  constructor(private readonly sql: Queries) {}

  read(): StoredOrder | undefined {
    const row = this.sql.get<Omit<StoredOrder, 'order'> & { plan: string }>(
      'SELECT plan, session_id AS sessionId, changed_at AS changedAt FROM running_order',
    )
    if (!row) return undefined
    const { plan, ...rest } = row
    return { ...rest, order: JSON.parse(plan) as Order }
  }

  save({ order, sessionId, changedAt }: StoredOrder): void {
    const sql = 'INSERT OR REPLACE INTO running_order VALUES (1, ?, ?, ?)'
    this.sql.run(sql, JSON.stringify(order), sessionId, changedAt)
  }

  templates(): Template[] {
    return this.sql
      .all<Omit<Template, 'steps' | 'endsOnNames'> & { steps: string; onNames: number }>(
        `SELECT id, name, allowed, expected, steps, ends_on_names AS onNames
         FROM order_templates ORDER BY name_key`,
      )
      .map(({ onNames, ...row }) => ({
        ...row,
        ...(onNames === 1 && { endsOnNames: true }),
        steps: JSON.parse(row.steps) as Step[],
      }))
  }

  putTemplate({ id, name, allowed, expected, steps, endsOnNames = false }: Template): void {
    this.sql.run(
      'INSERT OR REPLACE INTO order_templates VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[id, name, nameKey(name), allowed, expected, JSON.stringify(steps), Number(endsOnNames)],
    )
  }

  deleteTemplate(id: string): void {
    this.sql.run('DELETE FROM order_templates WHERE id = ?', id)
  }

  /** A game's latest matches, but for any that the referee ended early. */
  timedMatches(game: string): TimedMatch[] {
    // The moves of a finished match change only when it does.
    this.sql.edition('matches')
    const rows = unwatched(() =>
      this.sql.all<Omit<TimedMatch, 'options'> & { options: string }>(
        `WITH latest AS (
         SELECT id, starting_seats, options, started_at, finished_at FROM matches
         WHERE game = @game AND finished_at IS NOT NULL ORDER BY number DESC LIMIT @most),
       waits AS (
         SELECT id, starting_seats, options, move ->> 'type' AS type,
                made_at - lag(made_at, 1, started_at) OVER (PARTITION BY id ORDER BY revision) AS ms
         FROM latest JOIN moves ON match_id = id WHERE made_at <= finished_at)
       SELECT starting_seats AS seats, options, sum(max(0, min(ms, @pause))) AS playedMs
       FROM waits GROUP BY id HAVING NOT max(type IS 'end-match')`,
        { game, most: MATCHES_REMEMBERED, pause: LONGEST_PAUSE_MS },
      ),
    )
    return rows.map((row) => ({ ...row, options: JSON.parse(row.options) as object }))
  }
}
