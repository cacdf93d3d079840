import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { refuse } from '@shared/base/refusal'
import { isLiveFile } from '../store/backups/live-file'
import { backupInWords } from '../store/backups/recovery'
import { dataFolder } from '../store/data-folder'
import { DATABASE_FILE, readStore } from '../store/store'
import { readArguments, readFolder } from './arguments'
import { mentionPrivateEvent } from './private-event'
import { withProgress } from './progress'

export async function backup(args: string[]): Promise<void> {
  const { file, folder } = readFileAndFolder('backup', args)
  const target = existsSync(file) ? realpathSync(file) : file
  checkTarget(target, folder)
  const store = await readStore(folder)
  try {
    if (existsSync(target) && !existsSync(join(folder, DATABASE_FILE))) {
      refuse('no-data', `There is no data in ${folder}, so ${file} was not replaced. Check --data.`)
    }
    const madeAt = Date.now()
    await withProgress('Making a backup', (progress) =>
      store.backups.saveAs(target, madeAt, progress),
    )
    console.error(`Saved ${backupInWords({ ...store.backups.holdings(), madeAt })} as ${file}.`)
    mentionPrivateEvent(folder)
  } finally {
    store.close()
  }
}

export function readFileAndFolder(word: string, args: string[]): { file: string; folder: string } {
  const options = { data: { type: 'string' } } as const
  const { values, positionals } = readArguments({ args, options, allowPositionals: true })
  const [file, ...others] = positionals
  if (!file || others.length > 0) refuse('usage', `Name one file: close-call ${word} FILE.`)
  return { file: resolve(file), folder: dataFolder(readFolder(values.data)) }
}

function checkTarget(file: string, folder: string): void {
  // A log beside it means a database in use, and would be played over the backup.
  if (isLiveFile(folder, file) || existsSync(`${file}-wal`)) {
    refuse('usage', `${file} is part of a database in use. Name another file.`)
  }
  if (existsSync(file) && !statSync(file).isFile()) {
    refuse('usage', `${file} is not a file. Name one, such as league.db.`)
  }
  if (!existsSync(dirname(file)) || !statSync(dirname(file)).isDirectory()) {
    refuse('usage', `Cannot write ${file}: there is no such folder.`)
  }
}
