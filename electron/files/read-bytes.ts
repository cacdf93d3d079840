import { readFileSync, statSync } from 'node:fs'
import { refuse } from '@shared/base/refusal'

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** A file that is too large is refused without being read. */
export function readBytes(path: string, megabytes: number): Buffer {
  let cause = `it is larger than ${megabytes} MB`
  try {
    if (statSync(path).size <= megabytes * 1e6) return readFileSync(path)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    cause = UNREADABLE[code] ?? message
  }
  refuse('unreadable', `Cannot read ${path}: ${cause}.`)
}
