import { attempt, orThrow, Refusal } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Row } from '../../sheets/grid'
import { cutBefore, isWholeRanking, matchesOf, type PlayerRow } from './group-rows'
import { outcomeOf } from '../result-cells'
import type { SheetJob } from '../sheet-job'

/** Whether more lines lie above each row than the sheet leaves between all of them. */
export function gapsAbove(rows: readonly Row[]): boolean[] {
  const steps = rows.map(({ line }, index) => {
    const above = rows[index - 1]
    return above ? line - above.line - (above.breaks ?? 0) : Infinity
  })
  const usual = steps.reduce((least, step) => Math.min(least, step), Infinity)
  return steps.map((step, index) => index > 0 && step > usual)
}

/**
 * Parts sittings into matches. A blank row inside one may part two tables, or mean nothing: where
 * neither the rows nor the rest of the sheet show which, the host is asked.
 */
export function matchesAmong<Row extends PlayerRow>(
  sittings: Row[][],
  { choices, draft }: SheetJob,
): Row[][] {
  const starts = sittings.map((sitting) => at(sitting, 0)).filter(({ index }) => index > 0)
  const isHabit = starts.length > 1 && starts.every(({ isAfterGap }) => isAfterGap)
  const { questions } = draft.reading.layout

  function matchesIn(sitting: Row[]): Row[][] {
    const pieces = cutBefore(sitting, ({ isAfterGap }) => isAfterGap)
    if (!mayBeTables(pieces)) return matchesOf(sitting)
    const joined = attempt(() => matchesOf(sitting))
    const split = attempt(() => pieces.flatMap(matchesOf))
    if (choices.blankRows) return orThrow(choices.blankRows === 'split' ? split : joined)
    if (split instanceof Refusal) return orThrow(joined)
    if (joined instanceof Refusal)
      return split.every(({ length }) => length > 1) ? split : orThrow<Row[][]>(joined)
    if (isSame(joined, split) || split.every(isWholeMatch)) return split
    if (joined.every(isWholeRanking)) return joined
    if (at(sitting, 0).occasion.table !== '' && joined.length === 1) return joined
    if (isHabit) return split
    if (questions.length === 0)
      questions.push({ about: 'blankRows', line: at(at(pieces, 1), 0).line })
    return []
  }

  return sittings.flatMap((rows) => draft.at(at(rows, 0).line, () => matchesIn(rows)) ?? [])
}

/** One player is no table, and nor is one team. */
function mayBeTables(pieces: PlayerRow[][]): boolean {
  const hasSides = (rows: PlayerRow[]): boolean =>
    new Set(rows.map(({ team, name }) => team || name)).size > 1
  return pieces.length > 1 && pieces.filter(hasSides).length > 1
}

function isSame(matches: PlayerRow[][], others: PlayerRow[][]): boolean {
  const sizesOf = (each: PlayerRow[][]): string => each.map(({ length }) => length).join()
  return sizesOf(matches) === sizesOf(others)
}

/** It has its own first and last, by places or by marks. */
function isWholeMatch(rows: PlayerRow[]): boolean {
  const winners = rows.filter(({ outcome }) => outcomeOf(outcome) === 'won').length
  const hasPlaces = isWholeRanking(rows) && rows.some(({ place }) => place !== 1)
  return hasPlaces || (winners > 0 && winners < rows.length)
}
