import { expect, test } from 'vitest'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { openDatabase } from '../../../electron/store/open-database'
import { withStore } from '../backups'
import { databaseIn, rows, tempFolder } from '../data-folder'

test.each([
  [['a', 'b'], [{ cardIds: ['a', 'b'] }]],
  [[], []],
])('the erasure that schema 6 owed of the cards %j is still owed', async (cardIds, owed) => {
  const folder = tempFolder()
  const released = await openDatabase(databaseIn(folder), MIGRATIONS.slice(0, 6))
  released.prepare(`INSERT INTO settings VALUES ('withdrawnCards', ?)`).run(JSON.stringify(cardIds))
  released.close()

  expect(await withStore(folder, ({ settings }) => settings.owedErasures())).toEqual(owed)
  expect(rows(folder, `SELECT * FROM settings WHERE key = 'withdrawnCards'`)).toEqual([])
})
