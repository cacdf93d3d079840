import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { remove, rename } from '../retrying'
import { putInPlace, SIDE_FILES } from './copy'

export const DATABASE_FILE = 'close-call.db'
/** A whole database that is about to take the place of a damaged one. */
const INCOMING = 'close-call.restored.db'
const KEPT = /^close-call\.damaged-\d+\.db/
const IN_USE = [DATABASE_FILE, 'lock.db'].flatMap((name) =>
  ['', ...SIDE_FILES].map((ending) => name + ending),
)

/** Whether `file` is one that the folder's owner writes to, under whatever name or link. */
export function isLiveFile(folder: string, file: string): boolean {
  const hasLiveName = IN_USE.includes(basename(file).toLowerCase())
  if (hasLiveName && isSame(dirname(resolve(file)), folder)) return true
  return IN_USE.some((name) => isSame(file, join(folder, name)))
}

/** The names of the damaged databases that were set aside, and of their logs. */
export function keptDamagedFiles(folder: string): string[] {
  return readdirSync(folder).filter((name) => KEPT.test(name))
}

/** Makes `draft` the folder's database. Gives the path at which the old one is kept, if any. */
export async function swapIn(folder: string, draft: string): Promise<string | null> {
  await putInPlace(draft, join(folder, INCOMING))
  return finishSwap(folder)
}

/** A swap takes several renames. If a crash comes between them, the next open does the rest. */
export async function finishSwap(folder: string): Promise<string | null> {
  const [incoming, live] = [join(folder, INCOMING), join(folder, DATABASE_FILE)]
  if (!existsSync(incoming)) return null
  // Examining the database left these, if they were not there already.
  await remove(`${live}-shm`)
  if (statSync(`${live}-wal`, { throwIfNoEntry: false })?.size === 0) await remove(`${live}-wal`)

  const endings = ['-wal', '-journal', ''].filter((ending) => existsSync(live + ending))
  const keptAs = (number: number): string => join(folder, `close-call.damaged-${number}.db`)
  let number = 1
  while (['', ...endings].some((ending) => existsSync(keptAs(number) + ending))) number += 1
  for (const ending of endings) await rename(live + ending, keptAs(number) + ending)
  await rename(incoming, live)
  return endings.includes('') ? keptAs(number) : null
}

function isSame(path: string, other: string): boolean {
  if (!existsSync(path) || !existsSync(other)) return false
  const [a, b] = [statSync(path, { bigint: true }), statSync(other, { bigint: true })]
  return a.dev === b.dev && a.ino === b.ino
}
