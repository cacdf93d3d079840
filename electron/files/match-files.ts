import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { replayMatchFile, type ReplayLine } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { readBytes } from './read-bytes'
import { textOf } from './sheets/text'

const MAX_MEGABYTES = 50

export function replayFile(path: string): ReplayLine {
  const file = attempt(() => readJson(path))
  return file instanceof Refusal
    ? { error: file.message, move: null }
    : replayMatchFile(file, findGame)
}

function readJson(path: string): unknown {
  const text = textOf(readBytes(path, MAX_MEGABYTES)) ?? ''
  try {
    return JSON.parse(text)
  } catch (error) {
    const [, line] = /\(line (\d+)/.exec((error as Error).message) ?? []
    refuse('malformed', `${path} is not JSON, or is cut short${line ? ` at line ${line}` : ''}.`)
  }
}
