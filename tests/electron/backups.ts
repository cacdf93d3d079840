import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openStore } from '../../electron/store/store'
import { tempFolder, withDatabase } from './data-folder'

export const MARCH_6 = new Date(2026, 2, 6, 20).getTime()
export const DAY = 86_400_000

export const shelfOf = (folder) => join(folder, 'backups')

/** The paths of everything in `backups/`, oldest first. */
export function shelved(folder) {
  const names = existsSync(shelfOf(folder)) ? readdirSync(shelfOf(folder)) : []
  return names.sort().map((name) => join(shelfOf(folder), name))
}

export function namesIn(file) {
  return withDatabase(file, (db) => db.prepare('SELECT name FROM players').pluck().all().sort())
}

export function addPlayers(store, ...names) {
  store.transaction(() => names.forEach((name) => store.players.add({ id: name, name }, 0)))
}

export async function withStore(folder, work) {
  const store = await openStore(folder, MARCH_6)
  try {
    return await work(store)
  } finally {
    store.close()
  }
}

/** A closed data folder that was backed up on a day of its own after each of these was added. */
export async function folderBackedUpWith(...names) {
  const folder = tempFolder()
  await withStore(folder, async (store) => {
    for (const [days, name] of names.entries()) {
      addPlayers(store, name)
      await store.backups.automatic('daily', MARCH_6 + days * DAY)
    }
  })
  return folder
}

/** The path of a backup of these players, from a data folder of its own. */
export async function backupOf(...names) {
  const file = join(tempFolder(), 'league.db')
  await withStore(tempFolder(), (store) => {
    addPlayers(store, ...names)
    return store.backups.saveAs(file, MARCH_6)
  })
  return file
}

export function rewrite(file, change) {
  writeFileSync(file, change(readFileSync(file)))
}

/** The fifth page is the first of `players`. Some others are free, and nothing reads those. */
export const spoilAPage = (bytes) => bytes.fill(0xff, 4 * 4096, 5 * 4096)
export const damage = (file) => rewrite(file, spoilAPage)
