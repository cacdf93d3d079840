import { randomUUID } from 'node:crypto'
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Refusal, refuse } from '@shared/base/refusal'
import { fileFault } from '../../platform/faults'
import { signatureOf } from './signature'
import type { SiteFiles } from './site'

/** What a page is called until it is whole. An export that was killed may have left one. */
const DRAFT = /^\.close-call-[\da-f-]{36}\.partial$/

/** Replaces the site in `folder`, and touches no other file. Gives how many pages it removed. */
export async function writeSite(folder: string, files: SiteFiles): Promise<number> {
  try {
    await mkdir(folder, { recursive: true })
    const own = await ownFilesIn(folder, files)
    // First, so that an erased player's page goes even if the disk then proves to be full.
    const stale = own.filter((name) => !files.has(name))
    for (const name of stale) await rm(join(folder, name))
    for (const [name, text] of files) await writeWhole(folder, name, text)
    return stale.filter((name) => !DRAFT.test(name)).length
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse('unwritable', `Cannot write the site to ${folder}: ${fileFault(error)}.`)
  }
}

/** Refuses if another's file is in the way of one of `wanted`, as it is on a disk that ignores case. */
async function ownFilesIn(folder: string, wanted: SiteFiles): Promise<string[]> {
  const own: string[] = []
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry
    if (entry.isFile() && (DRAFT.test(name) || (await isSigned(folder, name)))) own.push(name)
    else if (wanted.has(name.toLowerCase())) {
      refuse(
        'not-ours',
        `Close Call did not write ${join(folder, name)}, so nothing was changed. ` +
          'Move it, or choose another folder.',
      )
    }
  }
  return own
}

async function isSigned(folder: string, name: string): Promise<boolean> {
  if (!/^[a-z\d-]+\.(html|css)$/.test(name)) return false
  const signature = Buffer.from(signatureOf(name))
  const file = await open(join(folder, name))
  try {
    const { buffer } = await file.read({ buffer: Buffer.alloc(signature.length) })
    return buffer.equals(signature)
  } finally {
    await file.close()
  }
}

/** A page that was cut short might lack its signature, and so block the next export. */
async function writeWhole(folder: string, name: string, text: string): Promise<void> {
  const draft = join(folder, `.close-call-${randomUUID()}.partial`)
  try {
    await writeFile(draft, text)
    await rename(draft, join(folder, name))
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}
