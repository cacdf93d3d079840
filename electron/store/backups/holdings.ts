import type { Holdings } from '@shared/protocol/backups'
import type { Db } from '../database'

/** Counting `visible_results` would read every row, where an index holds all that are current. */
export function holdingsOf(db: Db): Holdings {
  const sql = `
    SELECT (SELECT count(*) FROM visible_players WHERE status <> 'erased') AS players,
           (SELECT count(*) FROM results WHERE status = 'current')
           - (SELECT count(*) FROM pending_imports AS pending CROSS JOIN results
              WHERE import_id = pending.id AND status = 'current') AS results,
           (SELECT date FROM sessions
            WHERE EXISTS (SELECT 1 FROM matches WHERE session_id = sessions.id)
               OR EXISTS (SELECT 1 FROM visible_results
                          WHERE session_id = sessions.id AND status = 'current')
            ORDER BY date DESC) AS lastEvening`
  return db.prepare(sql).get() as Holdings
}

/** Whether it holds only what every launch writes, and preferences. All else hangs on these tables. */
export function holdsNothing(db: Db): boolean {
  const tables = [
    'players',
    'seasons',
    'games',
    'pictures',
    'decks',
    'category_packs',
    'running_order',
    'order_templates',
    'rule_sets',
  ]
  return !db.prepare(tables.map((table) => `SELECT 1 FROM ${table}`).join(' UNION ALL ')).get()
}
