import { spawn } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { out } from '../../../build/paths.mjs'
import { startHost } from '../../../electron/app/start'
import { assistantFrom, unassisted } from '../../../electron/store/backups/assistant'
import { snapshotOf } from '../../../electron/store/backups/copy'
import { restoreFolder } from '../../../electron/store/backups/recovery'
import { isSealed, Seal } from '../../../electron/store/seal'
import { openStore } from '../../../electron/store/store'
import { addPlayers, backupOf, MARCH_6, namesIn, rewrite, shelved, withStore } from '../backups'
import { databaseIn, filesHolding, tempFolder } from '../data-folder'
import { enlarge, overwrite, rot } from '../rot'

async function largeFolder() {
  const folder = tempFolder()
  await withStore(folder, (store) => addPlayers(store, 'Ann'))
  enlarge(folder)
  await withStore(folder, () => undefined)
  return folder
}

async function rottedFolder(table) {
  const folder = await largeFolder()
  rot(folder, table)
  return folder
}

describe('the check at start-up', () => {
  test('is skipped for a large database that is as the app left it', async () => {
    expect(await withStore(await rottedFolder('feats'), () => 'opened')).toBe('opened')
  })

  test('is never skipped for a small one', async () => {
    const folder = tempFolder()
    await withStore(folder, () => undefined)
    overwrite(folder, 'feats')
    new Seal(databaseIn(folder)).close()
    await expect(openStore(folder)).rejects.toThrow('is damaged')
  })

  test('refuses one that something else has damaged since, and leaves it untouched', async () => {
    const folder = await largeFolder()
    overwrite(folder, 'feats')
    const before = readFileSync(databaseIn(folder))
    await expect(openStore(folder)).rejects.toThrow(`${databaseIn(folder)} is damaged`)
    expect(readFileSync(databaseIn(folder)).equals(before)).toBe(true)
  })

  test('can be skipped after a crash too, since the seal follows each checkpoint', async () => {
    const folder = await largeFolder()
    await withStore(folder, async (store) => {
      await store.scrub()
      await expect.poll(() => isSealed(databaseIn(folder)), { timeout: 20_000 }).toBe(true)
    })
  })
})

describe('damage under a whole seal', () => {
  test.each(['sqlite_schema', 'settings'])('to %s is refused by name at once', async (table) => {
    const dataFolder = await rottedFolder(table)
    await expect(startHost({ dataFolder, pagesFolder: tempFolder(), port: 0 })).rejects.toThrow(
      `${databaseIn(dataFolder)} is damaged`,
    )
  })

  test('that a query meets is refused at the next start', async () => {
    const folder = await rottedFolder('feats')
    await withStore(folder, (store) => expect(() => store.feats.of('any')).toThrow(/malformed/))
    await expect(openStore(folder)).rejects.toThrow('is damaged')
  })

  test('that a backup meets before it starts copying is refused at the next start', async () => {
    const folder = await rottedFolder('players_by_name')
    await withStore(folder, ({ backups }) =>
      expect(backups.automatic('daily', MARCH_6)).rejects.toThrow('restart Close Call'),
    )
    await expect(openStore(folder)).rejects.toThrow('is damaged')
  })

  test.each(['feats', 'players_by_name', 'devices'])(
    'to %s is no bar to a restore',
    async (name) => {
      const folder = await rottedFolder(name)
      const { kept } = await restoreFolder(folder, await backupOf('Cy'), MARCH_6)
      expect([namesIn(databaseIn(folder)), existsSync(kept)]).toEqual([['Cy'], true])
    },
  )
})

test('an erasure that another process’s reading holds up is finished once it stops', async () => {
  const folder = await largeFolder()
  await withStore(folder, async (store) => {
    addPlayers(store, 'Zelda')
    const reader = snapshotOf(databaseIn(folder))
    store.players.delete('Zelda')
    await store.scrub()
    expect(filesHolding(folder, /Zelda/)).not.toEqual([])
    reader.close()
    await expect.poll(() => filesHolding(folder, /Zelda/), { timeout: 20_000 }).toEqual([])
  })
})

function launching(script) {
  return assistantFrom((errand) => {
    const child = spawn(process.execPath, [script, errand])
    onTestFinished(() => void child.kill())
    return child
  })
}

const built = launching(join(out, 'assistant.cjs'))
const onlyElsewhere = (errand, _, progress) =>
  built(errand, () => expect.unreachable('It was done on this thread.'), progress)

describe.each([
  ['on this thread', unassisted],
  ['by the assistant', onlyElsewhere],
  ['here after all, if the assistant cannot run', launching('missing.cjs')],
])('work on a large backup %s', (_, assistant) => {
  const withBackups = (folder, work) =>
    withStore(folder, (store) => work(Object.assign(store.backups, { assistant }), store))

  test('copies the latest writes, with progress, and erases without trace', async () => {
    const folder = await largeFolder()
    await withBackups(folder, async (backups, store) => {
      addPlayers(store, 'Zelda')
      const progress = vi.fn()
      await backups.automatic('daily', MARCH_6, progress)
      const [file] = shelved(folder)
      expect(progress.mock.calls.length).toBeGreaterThan(5)
      expect(await backups.check(file)).toMatchObject({ players: 2, madeAt: MARCH_6 })

      expect(await backups.amend(({ players }) => players.delete('Zelda'))).toEqual([])
      expect([namesIn(file), readFileSync(file).includes('Zelda')]).toEqual([['Ann'], false])

      expect(await backups.check(file)).toMatchObject({ players: 1, madeAt: MARCH_6 })
      rewrite(file, (bytes) => bytes.fill(1, 3e6, 3e6 + 1))
      await expect(backups.check(file)).rejects.toThrow('is damaged')
    })
  })

  test('finds silent damage, keeps no copy of it, and has the next start refuse it', async () => {
    const folder = await rottedFolder('feats')
    await withBackups(folder, async (backups) => {
      await expect(backups.automatic('daily', MARCH_6)).rejects.toThrow('is damaged')
      expect(backups.dailyFailure).toMatch(/close-call\.db is damaged.* restart Close Call/)
    })
    expect(shelved(folder)).toEqual([])
    await expect(openStore(folder)).rejects.toThrow('is damaged')
  })

  test('refuses to restore one that is cut short', async () => {
    const [folder, file] = [await largeFolder(), join(tempFolder(), 'cut.db')]
    writeFileSync(file, readFileSync(databaseIn(folder)).subarray(0, -5000))
    await withBackups(folder, (backups) =>
      expect(backups.restore(file, MARCH_6)).rejects.toThrow('damaged or cut short'),
    )
  })
})
