import { z } from 'zod'
import { refuse } from '../base/refusal'
import { placesOf, type ResultKind } from '../engine/result'
import { at } from '../base/seats'
import { lineOfText } from '../base/fields'
import { nameKey } from '../base/text'
import { gameNamed } from '../games/titles'
import { rankOf, type Scored, type ScoredSide } from './ledger'
import { sumOf } from '../base/sums'

export const MOST_PLAYERS = 256
export const MOST_ROUNDS = 100
export const LAST_PLACE = 10_000
export const LARGEST_SCORE = 1e12

const score = z.number().min(-LARGEST_SCORE).max(LARGEST_SCORE)

const lineSchema = z.object({
  /** One name, or a team's. */
  players: z.array(lineOfText('A player’s name')).max(MOST_PLAYERS),
  /** If any round is filled in, the score is their sum. */
  rounds: z.array(score.nullable()).max(MOST_ROUNDS).optional(),
  score: score.nullable().optional(),
  place: z.int().min(1).max(LAST_PLACE).nullable().optional(),
})

/** A table's result as somebody writes it down, for any game. */
export const sheetSchema = z.object({
  game: lineOfText('The game’s title'),
  /** Under `places` and the last two, which are co-operative, scores are only kept. */
  decidedBy: z.enum(['highest', 'lowest', 'places', 'group-won', 'group-lost']),
  lines: z.array(lineSchema).max(MOST_PLAYERS),
})

export type Sheet = z.infer<typeof sheetSchema>
export type SheetLine = Sheet['lines'][number]

/** Works out places and the kind of result, with players still known by name. May `refuse`. */
export function scoreSheet(sheet: Sheet): Scored {
  const { game, decidedBy, lines } = sheet
  checkPlayers(lines)
  if (decidedBy === 'group-won' || decidedBy === 'group-lost') {
    if (lines.length > 1) refuse('sheet', 'A co-operative game has everyone on one side.')
    const outcome = decidedBy === 'group-won' ? 'won' : 'lost'
    const sides = lines.map((line): ScoredSide => ({ ...sideOf(line, null), outcome }))
    return { game: gameNamed(game), kind: 'co-operative', lowestWins: false, sides }
  }

  if (lines.length < 2) refuse('sheet', 'A result needs at least two players or teams.')
  const places = placesSoFar(sheet)
  const unplaced = lines[places.indexOf(null)]
  if (unplaced) {
    const what = decidedBy === 'places' ? 'place' : 'score'
    refuse('sheet', `Give a ${what} for ${unplaced.players.join(' and ')}.`)
  }
  const sides = lines.map((line, index) => sideOf(line, at(places, index)))
  const lowestWins = decidedBy === 'lowest' || (decidedBy === 'places' && favoursLow(sides))
  return { game: gameNamed(game), kind: kindOf(lines), lowestWins, sides }
}

/** Each line's place among those that are filled in, for a sheet that is still being written. */
export function placesSoFar({ decidedBy, lines }: Sheet): (number | null)[] {
  const merits = lines.map((line) => meritOf(line, decidedBy))
  const filled = merits.filter((merit) => merit !== null)
  const places = placesOf(filled)
  return merits.map((merit) => (merit === null ? null : at(places, filled.indexOf(merit))))
}

/** The sheet that gives this result, for correcting it. */
export function sheetOf({ game, kind, lowestWins, sides }: Scored): Sheet {
  const lines = sides.map((side) => ({
    players: side.players.map(({ who }) => who),
    rounds: side.rounds,
    score: side.score,
    place: kind === 'unranked' || kind === 'co-operative' ? null : rankOf(side),
  }))
  if (kind === 'co-operative') {
    return { game, decidedBy: sides[0]?.outcome === 'won' ? 'group-won' : 'group-lost', lines }
  }
  const byScore = placesOf(lines.map(({ score }) => (lowestWins ? -1 : 1) * (score ?? 0)))
  const scoresDecide = lines.every(
    ({ score, place }, index) => score !== null && (place === null || place === byScore[index]),
  )
  return { game, decidedBy: scoresDecide ? (lowestWins ? 'lowest' : 'highest') : 'places', lines }
}

export function scoreOf({ rounds = [], score = null }: SheetLine): number | null {
  const filled = rounds.filter((points) => points !== null)
  return filled.length > 0 ? sumOf(filled) : score
}

function checkPlayers(lines: SheetLine[]): void {
  if (lines.length === 0) refuse('sheet', 'Add the players first.')
  if (lines.some((line) => line.players.length === 0)) refuse('sheet', 'A team has nobody in it.')
  const seen = new Set<string>()
  for (const name of lines.flatMap((line) => line.players)) {
    if (seen.has(nameKey(name))) refuse('repeated-name', `${name} is in this result twice.`)
    seen.add(nameKey(name))
  }
  if (seen.size > MOST_PLAYERS) refuse('sheet', `A result holds at most ${MOST_PLAYERS} players.`)
}

/** Higher is better. */
function meritOf(line: SheetLine, decidedBy: Sheet['decidedBy']): number | null {
  if (decidedBy === 'group-won' || decidedBy === 'group-lost') return null
  const value = decidedBy === 'places' ? (line.place ?? null) : scoreOf(line)
  return value === null || decidedBy === 'highest' ? value : -value
}

function sideOf(line: SheetLine, place: number | null): ScoredSide {
  const players = line.players.map((who) => ({ who, rated: true }))
  const side = { players, score: scoreOf(line), place, outcome: null }
  return line.rounds?.some((points) => points !== null) ? { ...side, rounds: line.rounds } : side
}

function kindOf(lines: SheetLine[]): ResultKind {
  const alone = lines.filter((line) => line.players.length === 1).length
  if (alone === lines.length) return 'ranked'
  return lines.length === 2 && alone === 1 ? 'one-against-all' : 'teams'
}

/** Whether better places went with lower scores, and never with higher ones. */
function favoursLow(sides: ScoredSide[]): boolean {
  const scored = sides.filter((side) => side.score !== null)
  const gaps = scored.flatMap((side) =>
    scored
      .filter((other) => rankOf(side) < rankOf(other))
      .map((other) => (side.score ?? 0) - (other.score ?? 0)),
  )
  return gaps.some((gap) => gap < 0) && !gaps.some((gap) => gap > 0)
}
