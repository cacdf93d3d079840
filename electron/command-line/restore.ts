import { createInterface } from 'node:readline'
import { refuse } from '@shared/base/refusal'
import {
  backupInWords,
  restoredInWords,
  restoreFolder,
  type Rescuer,
} from '../store/backups/recovery'
import { readFileAndFolder } from './backup'
import { mentionPrivateEvent } from './private-event'
import { withProgress } from './progress'

export async function restore(args: string[]): Promise<void> {
  const { file, folder } = readFileAndFolder('restore', args)
  const restored = await withProgress('Restoring a backup', () =>
    restoreFolder(folder, file, Date.now()),
  )
  console.error(restoredInWords(restored))
  mentionPrivateEvent(folder)
}

/** Asks at a terminal. With nobody there to ask, it refuses with the command that would restore. */
export function terminalRescuer(folder: string): Rescuer {
  return {
    async consent({ finding, file, contents }) {
      const backup = backupInWords(contents)
      const canAsk = process.stdin.isTTY && process.stderr.isTTY
      if (canAsk && (await agrees(`${finding}\nRestore ${backup}?`))) return
      const command = `close-call restore ${quoted(file)} --data ${quoted(folder)}`
      const cause = canAsk ? 'Nothing was changed.' : finding
      refuse('damaged-database', `${cause} To restore ${backup}, run: ${command}`)
    },
    restored: (outcome) => console.error(restoredInWords(outcome)),
  }
}

function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  return new Promise((resolve) => {
    terminal.on('close', () => resolve(false))
    terminal.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()))
      terminal.close()
    })
  })
}

function quoted(path: string): string {
  if (process.platform === 'win32') return `"${path}"`
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`
}
