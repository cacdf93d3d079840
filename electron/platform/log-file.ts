import { appendFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { version } from '../../package.json'

export const MOST_BYTES = 256 * 1024
const MOST_UNWRITTEN = 50
const RETRY_MS = 10_000
const REPEAT_MS = 60_000

const { electron, node } = process.versions
const RUNTIME = electron ? `Electron ${electron}` : `Node ${node}`
const BUILD = `Close Call ${version}, ${RUNTIME}, ${process.platform} ${process.arch}`

/** `errors.log`, which is made when first needed. Once full, it replaces `errors.old.log`. */
export class LogFile {
  readonly path: string
  /** What a full disk has not yet taken. */
  private unwritten: string[] = []
  private retrying: NodeJS.Timeout | undefined
  private readonly lastNoted = new Map<string, number>()

  constructor(private readonly folder: string) {
    this.path = join(folder, 'errors.log')
  }

  /** A fault that repeats is noted once a minute, so that it does not push out its own cause. */
  add(lines: string[], now = Date.now()): void {
    for (const [text, at] of this.lastNoted) {
      if (Math.abs(now - at) >= REPEAT_MS) this.lastNoted.delete(text)
    }
    const text = lines.join('\n')
    if (!this.lastNoted.has(text) && this.unwritten.length < MOST_UNWRITTEN) {
      this.lastNoted.set(text, now)
      this.unwritten.push(`${new Date(now).toISOString()} ${BUILD}\n${text}\n\n`)
    }
    this.flush()
  }

  /** Says whether all is written. What is not is tried again later. */
  flush(): boolean {
    if (this.unwritten.length === 0) return true
    const text = this.unwritten.join('')
    try {
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0
      if (size > 0 && size + text.length > MOST_BYTES) {
        renameSync(this.path, join(this.folder, 'errors.old.log'))
      }
      appendFileSync(this.path, text)
      this.unwritten = []
      return true
    } catch {
      clearTimeout(this.retrying)
      this.retrying = setTimeout(() => this.flush(), RETRY_MS).unref()
      return false
    }
  }
}
