import { at } from '../../base/seats'
import { exactSumOf, settled, sumOf } from '../../base/sums'
import type { HeatState } from '../progress'
import { isKnockout, tableSizeOf, tieBreaksOf, type TieBreak } from '../setup'
import { leftTheRounds, madeTheCut, type Entrant, type Tournament } from '../tournament'
import { showingsOf, type Showing } from './records'

export interface RoundsStanding {
  entrant: Entrant
  /** Shared by those whom no tie-break parts: 1, 2, 3, 3, 5. */
  place: number
  points: number
  played: number
  /** Head-to-head is null for somebody who was tied with nobody when it came to that. */
  tieBreaks: Record<TieBreak, number | null>
}

type Played = NonNullable<Showing['played']>

/**
 * By match points, and then by each tie-break among all who are still level. Best first. Somebody
 * who left early is behind those who stayed and have as many points, or last if they never played.
 * Of those who share a place, any who made the cut are listed first.
 */
export function roundsStandings(tournament: Tournament, states: HeatState[]): RoundsStanding[] {
  const showings = showingsOf(tournament, states)
  const fullTable = tableSizeOf(tournament.setup.format)
  const strengths = showings.map((own) => average(own.map(({ points }) => points)))
  const heatsOf = (entrant: Entrant): Played[] =>
    at(showings, entrant).flatMap(({ played }) => played ?? [])

  const rows = showings.map((own, entrant): RoundsStanding => {
    const heats = heatsOf(entrant)
    const opponents = heats.flatMap(({ others }) => others)
    const tieBreaks = {
      opponents: settled(average(opponents.map((line) => at(strengths, line.entrant)))),
      'head-to-head': null,
      share: settled(average(heats.map((heat) => shareOfTable(heat, fullTable)))),
      score: sumOf(heats.map(({ own }) => own.score ?? 0)),
    }
    const points = sumOf(own.map((showing) => showing.points))
    return { entrant, place: 0, points, played: heats.length, tieBreaks }
  })

  const left = leftTheRounds(tournament).filter(
    (entrant) => !missedNothing(tournament, at(showings, entrant)),
  )
  const hasLeft = ({ entrant }: RoundsStanding): boolean => left.includes(entrant)
  let levels = levelsOf(rows, (row) =>
    hasLeft(row) && row.played === 0 ? -1 : row.points,
  ).flatMap((level) => levelsOf(level, (row) => -Number(hasLeft(row))))
  const everyHeat = showings.flat().flatMap(({ played }) => played ?? [])
  const lowScoresWin =
    2 * everyHeat.filter(({ lowestWins }) => lowestWins).length > everyHeat.length
  for (const tieBreak of tieBreaksOf(tournament.setup)) {
    const sign = tieBreak === 'score' && lowScoresWin ? -1 : 1
    levels = levels.flatMap((tied) => {
      if (tieBreak === 'head-to-head' && tied.length > 1) {
        const rivals = new Set(tied.map(({ entrant }) => entrant))
        for (const row of tied) row.tieBreaks[tieBreak] = marginOver(rivals, heatsOf(row.entrant))
      }
      return levelsOf(tied, (row) => sign * (row.tieBreaks[tieBreak] ?? 0))
    })
  }
  const wentOn = new Set(madeTheCut(tournament))
  let ahead = 0
  return levels.flatMap((level) => {
    const place = ahead + 1
    ahead += level.length
    return levelsOf(level, ({ entrant }) => Number(wentOn.has(entrant)))
      .flat()
      .map((row) => ({ ...row, place }))
  })
}

/** Whether somebody has been through every round, with no cut to follow. */
function missedNothing({ setup: { format }, entrants }: Tournament, own: Showing[]): boolean {
  if (isKnockout(format) || format.cut) return false
  return own.length >= (format.kind === 'round-robin' ? entrants - 1 : format.rounds)
}

/** Groups of equal value, the highest first. */
function levelsOf<Row>(rows: Row[], valueOf: (row: Row) => number): Row[][] {
  const values = [...new Set(rows.map(valueOf))].sort((a, b) => b - a)
  return values.map((value) => rows.filter((row) => valueOf(row) === value))
}

/** Times ahead less times behind, against all the tied at once, so that a cycle stays a tie. */
function marginOver(rivals: Set<Entrant>, heats: Played[]): number {
  const results = heats.flatMap(({ own, others }) =>
    others
      .filter(({ entrant }) => rivals.has(entrant))
      .map(({ place }) => Math.sign(place - own.place)),
  )
  return sumOf(results)
}

/**
 * As if a short table's missing players had scored its average. Scores below zero lift the whole
 * table. With no scores, or none above zero, all share alike.
 */
function shareOfTable({ own, others, lowestWins }: Played, fullTable: number): number {
  const scores = [own, ...others].map(({ score }) => score ?? 0)
  const floor = Math.min(0, ...scores)
  const total = exactSumOf(scores.map((score) => score - floor))
  const share = total === 0 ? 1 / scores.length : (at(scores, 0) - floor) / total
  return ((lowestWins ? (1 - share) / others.length : share) * scores.length) / fullTable
}

function average(numbers: number[]): number {
  return exactSumOf(numbers) / Math.max(1, numbers.length)
}
