import { refuse } from '@shared/base/refusal'
import type { ResultKind } from '@shared/engine/result'
import { plainWords } from '@shared/base/text'
import { LARGEST_SCORE, LAST_PLACE } from '@shared/score-sheets/limits'
import { quoted, type Cell } from '../sheets/grid'
import { holdsNothing, isNumber, placeIn } from '../sheets/numbers'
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

/** What a cell says of how somebody did. `unticked` is a bare no, which may be a box left alone. */
export type Mark = 'won' | 'drew' | 'lost' | 'unticked'

const WON = /^(?:(?:we|all) )?(?:won|win|winner|w|victory|success|gewonnen|sieg|gagne)$/
const DREW = /^(?:draw|drawn|drew|tie|tied|shared|unentschieden)$/
const LOST = /^(?:(?:we|all) )?(?:lost|loss|lose|loser|l|defeat|fail(?:ed|ure)?|verloren|perdu)$/
const OUT =
  /^(?:dnf|dq|dsq|ff|wd|ret|did ?not finish|didnt finish|disqualified|forfeit(?:ed)?|retired|resigned|withdr[ae]wn?|quit|left early|eliminated|aufgegeben)$/
const TROPHY = /^[*★⭐🏆🥇👑]\ufe0f?$/u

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

/** "2nd" or "T2", which unlike a bare 2 cannot be a score. */
export function isOrdinal(cell: Cell): boolean {
  return !isNumber(cell) && placeIn(cell) !== null
}

/** "DNF", "DQ" or "Forfeit". */
export function didNotFinish(cell: Cell): boolean {
  return typeof cell === 'string' && OUT.test(plainWords(cell.replaceAll('.', '')))
}

/** Undefined if the cell says nothing of winning or losing. */
export function markIn(cell: Cell): Mark | undefined {
  const words = plainWords(cell)
  if (WON.test(words) || isTick(cell) || isTrophy(cell)) return 'won'
  if (DREW.test(words)) return 'drew'
  if (LOST.test(words)) return 'lost'
  return yesOrNo(cell) === false ? 'unticked' : undefined
}

/** "Won" or "L", which unlike a tick cannot mean anything else. */
export function isMarkWord(cell: Cell): boolean {
  return typeof cell === 'string' && [WON, DREW, LOST].some((each) => each.test(plainWords(cell)))
}

export function isTrophy(cell: Cell): boolean {
  return TROPHY.test(String(cell))
}

export function isTick(cell: Cell): boolean {
  return yesOrNo(cell) === true
}

/** A slip among marks is one to report, but 0, 1 and 3 are scores. */
export function holdsMarks(sample: Cell[]): boolean {
  const others = sample.filter((cell) => markIn(cell) === undefined && !didNotFinish(cell))
  return others.length === 0 || (others.length < sample.length / 2 && !sample.some(isNumber))
}

export function readMark(cell: Cell): Mark | null {
  if (holdsNothing(cell)) return null
  return markIn(cell) ?? refuse('outcome', `${quoted(cell)} is neither won nor lost.`)
}

/** All who drew have won. */
export function outcomeOf(mark: Mark | null): 'won' | 'lost' | null {
  return mark && (mark === 'won' || mark === 'drew' ? 'won' : 'lost')
}

/** "Co-op" under any heading, or a tick under that one. */
export function saysCoOperative(cell: Cell, header: string): boolean {
  const isIt = (text: Cell): boolean => /^(?:is ?)?co ?op/.test(plainWords(text))
  return cell !== '' && (isIt(cell) || (isTick(cell) && isIt(header)))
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
