import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { isLarge } from './file-size'

const RENEW_MS = 2000

/** Whether a database is as its last owner left it. A small one is never taken on trust. */
export function isSealed(file: string): boolean {
  try {
    return isLarge(file) && readFileSync(sealOf(file), 'utf8') === fingerprintOf(file)
  } catch {
    return false
  }
}

/**
 * Notes beside a large database how its owner has left it, so that the next start need not read it
 * all. Whatever else writes, copies or replaces the file changes its fingerprint.
 */
export class Seal {
  private readonly wasIntact: boolean
  private broken = false
  private timer?: NodeJS.Timeout

  /** To be made before the file is opened. */
  constructor(private readonly file: string) {
    this.wasIntact = isSealed(file)
  }

  /** Whether the start-up check was skipped for a file that has since proved damaged. */
  get misled(): boolean {
    return this.wasIntact && this.broken
  }

  /** SQLite writes to the file only at a checkpoint, so most crashes leave the seal whole. */
  keep(): void {
    this.renew()
    this.timer = setInterval(() => this.renew(), RENEW_MS).unref()
  }

  /** For a file that is damaged after all. The next start checks it, and offers a backup. */
  break(): void {
    this.broken = true
    tryTo(() => rmSync(sealOf(this.file)))
  }

  /** To be called once the database is closed. */
  close(): void {
    clearInterval(this.timer)
    this.renew()
  }

  private renew(): void {
    const { file, broken } = this
    tryTo(() => {
      if (!broken && isLarge(file) && !isSealed(file))
        writeFileSync(sealOf(file), fingerprintOf(file))
    })
  }
}

function sealOf(file: string): string {
  return `${file}-seal`
}

/** A program can put a file's `mtime` back, but not its `ctime`. */
function fingerprintOf(file: string): string {
  const { ino, size, mtimeNs, ctimeNs } = statSync(file, { bigint: true })
  return [ino, size, mtimeNs, ctimeNs].join(' ')
}

function tryTo(write: () => void): void {
  try {
    write()
  } catch {
    // A seal that is missing or out of date costs one slower start.
  }
}
