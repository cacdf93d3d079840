import { KeptItems } from '../../base/kept-items'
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

/** What follows from one entrant's own showings. */
interface OwnRecord extends Record<'points' | 'share' | 'score', number> {
  heats: Played[]
  opponents: Entrant[]
  /** Their average points, as their opponents' tie-break counts them. */
  strength: number
  /** How many more of their heats the lowest score won than the highest did. */
  lowOverHigh: number
}

/** By the first showing. A result changes the records of its own table alone. */
const keptRecords = new KeptItems<object, OwnRecord>()

/**
 * By match points, and then by each tie-break among all who are still level. Best first. Somebody
 * who left early is behind those who stayed and have as many points, or last if they never played.
 * Of those who share a place, any who made the cut are listed first.
 */
export function roundsStandings(tournament: Tournament, states: HeatState[]): RoundsStanding[] {
  const showings = showingsOf(tournament, states)
  const fullTable = tableSizeOf(tournament.setup.format)
  const records = showings.map((own) => recordOf(own, fullTable))

  const rows = records.map((record, entrant): RoundsStanding => {
    const { points, heats, share, score } = record
    const opponents = average(record.opponents.map((other) => at(records, other).strength))
    const tieBreaks = { opponents: settled(opponents), 'head-to-head': null, share, score }
    return { entrant, place: 0, points, played: heats.length, tieBreaks }
  })

  const left = leftTheRounds(tournament).filter(
    (entrant) => !missedNothing(tournament, at(showings, entrant)),
  )
  const hasLeft = ({ entrant }: RoundsStanding): boolean => left.includes(entrant)
  let levels = levelsOf(rows, (row) =>
    hasLeft(row) && row.played === 0 ? -1 : row.points,
  ).flatMap((level) => levelsOf(level, (row) => -Number(hasLeft(row))))
  const lowScoresWin = sumOf(records.map(({ lowOverHigh }) => lowOverHigh)) > 0
  for (const tieBreak of tieBreaksOf(tournament.setup)) {
    const sign = tieBreak === 'score' && lowScoresWin ? -1 : 1
    levels = levels.flatMap((tied) => {
      if (tieBreak === 'head-to-head' && tied.length > 1) {
        const rivals = new Set(tied.map(({ entrant }) => entrant))
        for (const row of tied)
          row.tieBreaks[tieBreak] = marginOver(rivals, at(records, row.entrant).heats)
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

function recordOf(own: Showing[], fullTable: number): OwnRecord {
  return keptRecords.of(own[0] ?? own, [fullTable, ...own], () => {
    const heats = own.flatMap(({ played }) => played ?? [])
    const points = own.map((showing) => showing.points)
    return {
      heats,
      opponents: heats.flatMap(({ others }) => others.map(({ entrant }) => entrant)),
      points: sumOf(points),
      strength: average(points),
      // As if a short table's missing players had scored its average.
      share: settled(average(heats.map(({ share }) => share / fullTable))),
      score: sumOf(heats.map((heat) => heat.own.score ?? 0)),
      lowOverHigh: sumOf(heats.map(({ lowestWins }) => (lowestWins ? 1 : -1))),
    }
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
  let margin = 0
  for (const { own, others } of heats) {
    for (const { entrant, place } of others)
      if (rivals.has(entrant)) margin += Math.sign(place - own.place)
  }
  return margin
}

function average(numbers: number[]): number {
  return exactSumOf(numbers) / Math.max(1, numbers.length)
}
