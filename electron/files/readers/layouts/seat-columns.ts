import { plainWords } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import type { Cell } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import { isNumber, placeIn } from '../../sheets/numbers'
import type { Columns } from '../columns'
import { columnsFor } from '../headings'
import { holdsMarks, isMarkWord } from '../result-cells'
import { holdsScoreLines } from './score-lines'

const SEAT =
  /(?<![^ ])(?:(?:player|p|seat) ?(\d+|[a-h])|(\d+)|(home|away|white|black|opponent))s?(?![^ ])/
const PARTS = ['outcome', 'score', 'place'] as const

/**
 * Roles for headings such as "Player 1, Score 1, Player 2, Score 2", with only the seats' columns
 * filled in. Null for any other sheet.
 */
export function seatRoles(headings: string[], samples: Cell[][]): ColumnRole[] | null {
  const parted = headings.map(partedHeading)
  const rests = parted.map(({ rest }) => rest)
  const inOrder = (role: ColumnRole): number[] => columnsFor(role, rests).sort((a, b) => a - b)
  const holdsNames = (at: number): boolean =>
    !samples[at]?.some((cell) => isNumber(cell) || placeIn(cell) !== null)
  const seatAt = (at = -1): string | undefined => parted[at]?.seat
  // A "Result" of 1 or 0 is a score.
  const mayHold = (part: ColumnRole, at: number, sample = samples[at] ?? []): boolean =>
    part === 'outcome'
      ? holdsMarks(sample) && (rests[at] !== 'result' || !sample.some(isNumber))
      : sample.length === 0 || !sample.every(isMarkWord)

  const names = inOrder('player').filter(holdsNames)
  if (names.filter((at) => samples[at]?.length).length < 2) return null
  const roles = headings.map((_, at): ColumnRole => (names.includes(at) ? 'player' : 'ignore'))
  for (const part of PARTS) {
    const all = inOrder(part).filter((at) => roles[at] === 'ignore' && mayHold(part, at))
    const labelled = all.filter((at) => seatAt(at) !== '')
    const found = labelled.length === names.length ? labelled : all
    const fits = (at: number, seat: number): boolean =>
      rests[at] === rests[found[0] ?? -1] && ['', seatAt(names[seat])].includes(seatAt(at))
    if (found.length === names.length && found.every(fits)) for (const at of found) roles[at] = part
  }
  // "Player" beside "Nickname" or "Opponent" may still be a row for each player.
  const isRepeated = new Set(names.map((at) => headings[at])).size === 1
  const hasParts = PARTS.some((part) => roles.includes(part))
  const isPlain = (at: number): boolean => seatAt(at) === ''
  if (hasParts) return isRepeated || names.filter(isPlain).length < 2 ? roles : null
  const hasScoreLine = headings.some(
    (words, at) => /score|result/.test(words) && holdsScoreLines(samples[at] ?? []),
  )
  return isRepeated || names.filter(isPlain).length <= Number(hasScoreLine) ? roles : null
}

/** What stops a sheet with several columns of names from being read. */
export function faultOfSeats(columns: Columns): string | null {
  const seats = columns.all('player').length
  const hasRowOutcome = columns.all('outcome').length === 1
  const counts = PARTS.filter((part) => part !== 'outcome' || !hasRowOutcome)
    .map((part) => columns.all(part).length)
    .filter((count) => count > 0)
  // Bare names may have their scores beside them, or be in finishing order.
  const hasUnread = columns
    .all('ignore')
    .some((at) => /score|point|pts|place|rank|result/i.test(columns.table.headers[at] ?? ''))
  const mayBeRanked =
    columns.has('winner', 'scores', ...PARTS) || !(hasUnread || hasOpposedSeats(columns))
  if (mayBeRanked && counts.every((count) => count === seats)) {
    return columns.clash(['player', ...PARTS])
  }
  const fix = 'Give each its own, in the same order: Player 1, Score 1, Player 2, Score 2.'
  return `There are ${seats} columns of names, but not one of scores or places for each. ${fix}`
}

/** Whether the seats are named as rivals, such as Home and Away. */
export function hasOpposedSeats(columns: Columns): boolean {
  return seatsOf(columns).some(({ seat }) => /^\D{2,}/.test(seat))
}

/** By column of names, what a Winner cell may call its seat: "player 2", "2" or "away". */
export function seatAliases(columns: Columns): Map<number, string[]> {
  return new Map(
    seatsOf(columns).map(({ column, seat }) => {
      const heading = plainWords(columns.table.headers[column] ?? '')
      return [column, seat === '' ? [] : [heading, seat, `player ${seat}`, `p${seat}`]]
    }),
  )
}

function seatsOf(columns: Columns): { column: number; seat: string }[] {
  return columns.all('player').map((column) => {
    return { column, ...partedHeading(headingWords(columns.table.headers[column] ?? '')) }
  })
}

/** "p2 score" is the "score" of seat 2, and "away" the "player" of the seat so called. */
function partedHeading(heading: string): { seat: string; rest: string } {
  const words = heading.replace(/(?<=[a-z])\d/, ' $&')
  const [whole = '', ...labels] = SEAT.exec(words) ?? []
  const seat = labels.find(Boolean) ?? ''
  return { seat, rest: words.replace(whole, '').trim() || (seat && 'player') }
}
