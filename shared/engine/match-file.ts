import { z } from 'zod'
import type { Game } from './game'
import { countMove, isCount } from './poll'
import { attempt, parseOrRefuse, Refusal, refuse } from '../base/refusal'
import { lineOfText } from '../base/fields'
import { firstRepeated } from '../base/text'
import { advance, beginTimeline, type Timeline } from './timeline'

export const MATCH_FILE_FORMAT = 1
const DEFAULT_DECK_SIZE = 100

const playerName = lineOfText('A player’s name')

const matchFileSchema = z.object({
  format: z.literal(
    MATCH_FILE_FORMAT,
    `must be ${MATCH_FILE_FORMAT}, the only one that this version reads`,
  ),
  game: z.string(),
  rulesVersion: z.int().min(1).default(1),
  players: z.array(playerName),
  latecomers: z.array(playerName).default([]),
  seed: z.int().default(0),
  deckSize: z.int().min(0).max(10_000).optional(),
  options: z.unknown().default({}),
  moves: z.array(z.unknown()),
})

export type MatchFile = z.infer<typeof matchFileSchema>

export type ReplayLine =
  | ({ finished: boolean; totals: number[]; places: number[] } & Record<string, unknown>)
  | { error: string; move: number | null }

export type FindGame = (id: string, rulesVersion: number) => Game

export function checkNamesDiffer(names: readonly string[]): void {
  const repeated = firstRepeated(names)
  if (repeated !== undefined) {
    refuse('repeated-name', `${repeated} is at the table twice. Give one of them another name.`)
  }
}

function open(input: unknown, findGame: FindGame): { file: MatchFile; start: Timeline } {
  const file = parseOrRefuse(matchFileSchema, input, 'The match file')
  checkNamesDiffer(file.players)
  const game = findGame(file.game, file.rulesVersion)
  const options = parseOrRefuse(game.options, file.options, 'The set-up')
  const { seed, rulesVersion, deckSize = DEFAULT_DECK_SIZE } = file
  const start = beginTimeline(game, {
    seats: file.players.length,
    seed,
    options,
    rulesVersion,
    deckSize,
  })
  return { file, start }
}

/** Plays a parsed match file as far as it is legal. */
export function replayMatchFile(input: unknown, findGame: FindGame): ReplayLine {
  const opened = attempt(() => open(input, findGame))
  if (opened instanceof Refusal) return { error: opened.message, move: null }

  const { file, start } = opened
  const { game } = start
  let timeline = start
  for (const [index, written] of file.moves.entries()) {
    const schema = isCount(written) ? countMove : game.move
    const next = attempt(() =>
      advance(timeline, { kind: 'move', move: parseOrRefuse(schema, written, 'The move') }),
    )
    if (next instanceof Refusal) {
      return { error: next.worded([...file.players, ...file.latecomers]), move: index }
    }
    timeline = next
  }
  const { state } = timeline.present
  return { finished: game.result(state) !== null, ...game.standing(state), ...game.report(state) }
}
