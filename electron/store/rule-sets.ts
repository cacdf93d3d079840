import type { SavedRuleSet } from '@shared/protocol/rule-sets'
import type { RuleSet } from '@shared/ranking/rule-set'
import type { Queries } from './queries'

export class RuleSetStore {
  constructor(private readonly sql: Queries) {}

  /** In the order that they were added. */
  list(): SavedRuleSet[] {
    return this.sql
      .all<{ id: string; rules: string }>('SELECT id, rules FROM rule_sets ORDER BY rowid')
      .map(({ id, rules }) => ({ id, rules: JSON.parse(rules) as RuleSet }))
  }

  put({ id, rules }: SavedRuleSet): void {
    this.sql.run(
      'INSERT INTO rule_sets VALUES (@id, @rules) ON CONFLICT (id) DO UPDATE SET rules = @rules',
      { id, rules: JSON.stringify(rules) },
    )
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM rule_sets WHERE id = ?', id)
  }
}
