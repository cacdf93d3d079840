import { refuse } from '@shared/engine/refusal'
import type { ResultKind } from '@shared/engine/result'
import { plainWords } from '@shared/engine/text'
import { LARGEST_SCORE, LAST_PLACE } from '@shared/league/score-sheet'
import { quoted, type Cell } from '../sheets/grid'
import { holdsNothing, placeIn } from '../sheets/numbers'
import { yesOrNo } from '../sheets/words'

export type RowKind = ResultKind | 'points' | 'check-in'

const KINDS: readonly RowKind[] = [
  'ranked',
  'teams',
  'one-against-all',
  'co-operative',
  'unranked',
  'points',
  'check-in',
]
const KINDS_BY_LETTERS = new Map(KINDS.map((kind) => [lettersOf(kind), kind]))

export function isKind(cell: Cell): boolean {
  return KINDS_BY_LETTERS.has(lettersOf(cell))
}

/** Each `read…` gives null for a blank, and may `refuse`. */
export function readKind(cell: Cell): RowKind | null {
  if (cell === '') return null
  const kind = KINDS_BY_LETTERS.get(lettersOf(cell))
  return kind ?? refuse('kind', `${quoted(cell)} is not a kind. Use one of ${KINDS.join(', ')}.`)
}

export function readPlace(cell: Cell): number | null {
  if (holdsNothing(cell)) return null
  const place = placeIn(cell)
  if (place !== null && place <= LAST_PLACE) return place
  refuse('place', `${quoted(cell)} is not a place. Write it like 2 or 2nd.`)
}

/** Undefined if the cell is no outcome. All who drew have won. */
export function outcomeIn(cell: Cell): 'won' | 'lost' | undefined {
  const words = plainWords(cell)
  if (/^(?:won|win|winner|w|draw|drew|tie|tied)$/.test(words) || yesOrNo(cell)) return 'won'
  return /^(?:lost|loss|lose|loser|l)$/.test(words) || yesOrNo(cell) === false ? 'lost' : undefined
}

export function readOutcome(cell: Cell): 'won' | 'lost' | null {
  if (holdsNothing(cell)) return null
  return outcomeIn(cell) ?? refuse('outcome', `${quoted(cell)} is neither won nor lost.`)
}

export function readYesOrNo(cell: Cell): boolean | null {
  if (cell === '') return null
  return yesOrNo(cell) ?? refuse('yes-or-no', `${quoted(cell)} is neither yes nor no.`)
}

/** "3 | 4.5 |  | -2", with a blank for a missed round. */
export function readRounds(cell: Cell): (number | null)[] | null {
  if (cell === '') return null
  return String(cell)
    .split('|')
    .map((part) => {
      const points = part.trim() === '' ? null : Number(part.replace(',', '.').replace('−', '-'))
      if (!Number.isNaN(points)) return checkedScore(points)
      refuse('rounds', `${quoted(cell)} is not a list of rounds. Write it like 3 | 4.5 | -2.`)
    })
}

export function checkedScore(score: number | null): number | null {
  if (Math.abs(score ?? 0) <= LARGEST_SCORE) return score
  refuse('score', `A score can be at most ${LARGEST_SCORE.toLocaleString('en-GB')}.`)
}

function lettersOf(cell: Cell): string {
  return plainWords(cell).replaceAll(' ', '')
}
