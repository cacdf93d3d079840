import { expect, onTestFinished, test } from 'vitest'
import { blankDatabase } from '../../../electron/store/database'
import { tablesUsedBy } from '../../../electron/store/tables-used'

test.each([
  ['an index alone', 'SELECT 1 FROM moves WHERE command_id = 1', 'read', ['moves']],
  ['a view', 'SELECT * FROM visible_results', 'read', ['pending_imports', 'results']],
  ['no table', `SELECT value FROM json_each('[1]') ORDER BY value`, 'read', []],
  [
    'a cascade',
    `DELETE FROM reports WHERE id = ''`,
    'written',
    [
      'reports',
      'score_sheets',
      'sheet_cells',
      'sheet_players',
      'submission_players',
      'submissions',
    ],
  ],
  ['emptying a table', 'DELETE FROM pictures', 'written', ['pictures']],
])('SQLite names the tables behind %s', (_, sql, use, tables) => {
  const db = blankDatabase()
  onTestFinished(() => void db.close())
  db.pragma('foreign_keys = ON')
  expect(tablesUsedBy(db, sql, [], use).sort()).toEqual(tables)
})
