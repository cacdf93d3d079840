import type { EventEmitter } from 'node:events'
import { createInterface } from 'node:readline'
import { logError } from '../../platform/log'
import { isLarge } from '../file-size'

export type OnProgress = (done: number, total: number) => void

/** Work on a whole database. Doing it a second time does no harm. */
export type Errand = { file: string } & (
  { job: 'copy'; draft: string; now: number } | { job: 'vet' } | { job: 'vacuum' }
)

/** What the assistant prints, a line of JSON each. */
export type Report = { progress: Parameters<OnProgress> } | { answer: unknown }

/** Starts the bundle of `electron/assistant.ts` in a process of its own. */
export type Launch = (
  argument: string,
) => EventEmitter & { stdout: NodeJS.ReadableStream | null; kill(): unknown }

/** Gives an errand's answer. `here` does the same work on this thread. */
export type Assistant = <Answer>(
  errand: Errand,
  here: () => Answer | Promise<Answer>,
  progress?: OnProgress,
) => Promise<Answer>

/** For the command line, which has no match to hold up. */
export const unassisted: Assistant = async (_, here) => here()

/**
 * SQLite checks a file in one call that nothing can interrupt, so a large one goes to another
 * process. Whatever fails there is done again here, which either works or throws the true cause.
 */
export function assistantFrom(launch: Launch): Assistant {
  return async (errand, here, progress) => {
    if (!isLarge(errand.file)) return here()
    try {
      return (await send(launch, errand, progress)) as never
    } catch (error) {
      const answer = await here()
      // Had that failed too, as it does at a quit, the assistant would not be to blame.
      logError('The assistant failed', error)
      return answer
    }
  }
}

function send(launch: Launch, errand: Errand, progress?: OnProgress): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const child = launch(JSON.stringify(errand))
    child.on('error', reject)
    child.on('exit', () => reject(new Error('The assistant ended with no answer.')))
    if (!child.stdout) return
    createInterface(child.stdout).on('line', (line) => {
      // Electron may print lines of its own.
      if (!/^\{.*\}$/.test(line)) return
      const report = JSON.parse(line) as Report
      if ('progress' in report) return progress?.(...report.progress)
      resolve(report.answer)
      child.kill()
    })
  })
}
