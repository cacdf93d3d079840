import type { BestOf } from './form'
import { hasFigures, namesOn, pointsCells, cellKey, pointsSlot, type LiveSheet } from './live-sheet'
import { isBareTotal, scoreSoFar, standingOf } from './reading'

interface BoardLine {
  /** A team's own name, or else its players'. */
  names: string[]
  place: number | null
  total: number | null
  /** Its points in the board's `round`. */
  latest: number | null
}

/** How a game stands, as a room reads it. */
export interface Board {
  /** Its title, or empty until one is chosen. */
  game: string
  /** `ended` is by the sheet's own rounds or target. `waiting` is for the host to confirm it. */
  stage: 'blank' | 'playing' | 'ended' | 'waiting' | 'final'
  /** The latest that has figures, from 1. Null for a game without rounds. */
  round: number | null
  rounds: number | null
  target: number | null
  /** With this, totals are games won, and `round` is a game. */
  series: { bestOf: BestOf; drawn: number } | null
  lowestWins: boolean
  /** A co-operative game's. */
  outcome: 'won' | 'lost' | null
  /** How far the places go, while some lines have figures beyond that and others have not. */
  placedAfter: { round: number | null; category: string | null } | null
  /** Best first. */
  lines: BoardLine[]
}

/** Totals count all that is typed. Places count only what everybody has, so that half a round moves nobody. */
export function boardOf(sheet: LiveSheet): Board {
  const { game, form, sides, winner } = sheet
  const { lines, begun, ended, series } = standingOf(sheet)
  const { level, placedAfter } = series
    ? { level: sheet, placedAfter: null }
    : levelled(
        sheet,
        lines.filter((line) => !isBareTotal(line)).map(({ key }) => key),
      )
  const placed = standingOf(level).lines
  const isCoOperative = sides === 'co-operative'
  return {
    game,
    stage: !hasFigures(sheet) ? 'blank' : ended ? 'ended' : 'playing',
    round: form.byRounds ? begun : null,
    rounds: form.rounds,
    target: form.target,
    series: series && form.bestOf ? { bestOf: form.bestOf, drawn: series.drawn } : null,
    lowestWins: !isCoOperative && winner === 'lowest',
    outcome: isCoOperative ? sheet.outcome : null,
    placedAfter: isCoOperative || winner === 'places' ? null : placedAfter,
    lines: bestFirst(
      lines.map((line, index) => {
        const names = (line.name ? [line.name] : namesOn(line)).filter(Boolean)
        const standIn = `${sides === 'ranked' ? 'Player' : 'Team'} ${index + 1}`
        return {
          names: names.length > 0 ? names : [standIn],
          place: placed[index]?.place ?? null,
          total: line.total,
          latest: form.byRounds ? (line.rounds[begun - 1] ?? null) : null,
        }
      }),
    ),
  }
}

/** Those with no place come last, and those who are level stay in the sheet's order. */
export function bestFirst(lines: BoardLine[]): BoardLine[] {
  const rankOf = ({ place }: BoardLine): number => place ?? Number.MAX_SAFE_INTEGER
  return [...lines].sort((a, b) => rankOf(a) - rankOf(b))
}

/** The sheet up to the last cell that all of `lines` have reached, leaving out any that sat out the round before. */
function levelled(
  sheet: LiveSheet,
  lines: string[],
): Pick<Board, 'placedAfter'> & { level: LiveSheet } {
  const { categories, byRounds } = sheet.form
  const perRound = Math.max(1, categories.length)
  // Steps count a line's cells in the order of play, through its rounds and their categories.
  const filled = pointsCells(sheet)
    .filter(({ line, text }) => lines.includes(line) && scoreSoFar(text) !== null)
    .map((cell) => ({ ...cell, step: cell.round * perRound + cell.category }))
  const reached = new Map(lines.map((line) => [line, -1]))
  for (const { line, step } of filled) reached.set(line, Math.max(step, reached.get(line) ?? -1))

  const furthest = Math.max(-1, ...reached.values())
  const roundStart = Math.floor(furthest / perRound) * perRound
  const playing = [...reached.values()].filter((step) => step >= roundStart - perRound)
  const last = Math.max(roundStart - 1, Math.min(furthest, ...playing))

  const beyond = filled.filter(({ step }) => step > last)
  const hidden = new Set(
    beyond.map(({ line, round, category }) => cellKey(line, pointsSlot(round, category))),
  )
  const cells = Object.fromEntries(Object.entries(sheet.cells).filter(([key]) => !hidden.has(key)))
  const placedAfter = {
    round: byRounds ? Math.floor(last / perRound) + 1 : null,
    category: last < roundStart ? null : (categories[last % perRound]?.name ?? null),
  }
  return {
    level: { ...sheet, cells },
    placedAfter: beyond.length > 0 && last >= 0 ? placedAfter : null,
  }
}
