import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { replayMatchFile, type ReplayLine } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { readBytes } from './read-bytes'

const MAX_MEGABYTES = 50

export function replayFile(path: string): ReplayLine {
  const file = attempt(() => readJson(path))
  return file instanceof Refusal
    ? { error: file.message, move: null }
    : replayMatchFile(file, findGame)
}

function readJson(path: string): unknown {
  const text = decode(readBytes(path, MAX_MEGABYTES), path)
  try {
    return JSON.parse(text)
  } catch (error) {
    const [, line] = /\(line (\d+)/.exec((error as Error).message) ?? []
    refuse('malformed', `${path} is not JSON, or is cut short${line ? ` at line ${line}` : ''}.`)
  }
}

/** UTF-8, or the UTF-16 that Notepad and PowerShell write. The decoder drops a byte-order mark. */
function decode(bytes: Buffer, path: string): string {
  const marks: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' }
  try {
    return new TextDecoder(marks[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes)
  } catch {
    refuse('unreadable', `Cannot read ${path}: it is not UTF-8 text. Save it as UTF-8.`)
  }
}
