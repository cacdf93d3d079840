import { attempt, Refusal } from '@shared/base/refusal'
import { counted, listed } from '@shared/base/text'
import { checkSeries } from '@shared/league/series-result'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import {
  cellOf,
  namesOn,
  pointsSlot,
  tieBreakSlot,
  tokenHolder,
  type LiveLine,
  type LiveSheet,
} from '@shared/score-sheets/live-sheet'
import { finishedSheet, isBareTotal, type SheetStanding } from '@shared/score-sheets/reading'
import { isolated } from '@renderer/ui/wording'

/** One figure to type, as a row on the phone. */
export interface Cell {
  line: string
  slot: string
  name: string
  /** Whose token goes with the name. */
  holder?: string
  /** What a screen reader calls the box. */
  label: string
  hint?: string
  total?: number | null
  place?: number | null
}

export function lineName(line: LiveLine): string {
  return isolated(line.name) || listed(namesOn(line).map(isolated)) || 'Nobody'
}

/** Short enough to leave room for the rest of the page. */
export function named(lines: LiveLine[]): string {
  const names = lines.map(lineName)
  return listed(names.length > 3 ? [...names.slice(0, 1), `${names.length - 1} others`] : names)
}

/** Round the table, starting with the guest's own. */
export function ownFirst<Line extends LiveLine>(lines: Line[], you: GuestSheet['you']): Line[] {
  const own = lines.findIndex(({ members }) => members.some(({ key }) => key === you))
  return own < 0 ? lines : [...lines.slice(own), ...lines.slice(0, own)]
}

export function categoryCells({ form }: LiveSheet, line: LiveLine, round: number): Cell[] {
  return form.categories.map(({ name, times }, category) => ({
    line: line.key,
    slot: pointsSlot(round, category),
    name,
    label: `${name} for ${lineName(line)}`,
    hint: times === 1 ? undefined : times === -1 ? 'Taken off' : `Counts × ${times}`,
  }))
}

/** For those who are level, once everybody has a score. */
export function tieBreakCells({ form }: LiveSheet, { lines }: SheetStanding): Cell[] {
  if (lines.some(({ total }) => total === null)) return []
  return form.tieBreaks.flatMap(({ name, fewest }, step) =>
    lines
      .filter(({ tieBreaks }) => tieBreaks.includes(step))
      .map((line) => ({
        line: line.key,
        slot: tieBreakSlot(step),
        name: lineName(line),
        holder: tokenHolder(line),
        label: `${name} for ${lineName(line)}`,
        hint: `Tie-break: ${isolated(name)}, ${fewest ? 'fewest' : 'most'} wins`,
      })),
  )
}

/** From 0: the last that has begun, until everybody has got to the end of it. */
export function roundInPlay(sheet: LiveSheet, { lines, begun, rounds }: SheetStanding): number {
  const last = pointsSlot(begun - 1, Math.max(0, sheet.form.categories.length - 1))
  const isOver = begun === 0 || lines.every(({ key }) => cellOf(sheet, key, last) !== '')
  return Math.min(isOver ? begun : begun - 1, rounds - 1)
}

/** Why it cannot be handed in yet, if it cannot. */
export function lacking(sheet: LiveSheet, { lines }: SheetStanding): string | null {
  const finished = attempt(() => finishedSheet(sheet))
  if (finished instanceof Refusal) return finished.message
  const { bestOf } = sheet.form
  const series = bestOf && attempt(() => checkSeries(bestOf, finished))
  if (series instanceof Refusal) return series.message
  if (sheet.sides === 'co-operative') return null
  if (lines.length < 2) return 'A result needs at least two players or teams.'
  if (lines.some(({ name, members }) => !name && members.length === 0)) {
    return 'A team has nobody in it.'
  }
  const unplaced = lines.filter(({ place }) => place === null)
  return unplaced.length > 0 ? `Nothing yet for ${named(unplaced)}.` : null
}

/** What suggests that the game is not over, or that somebody is still typing. */
export function doubtsAbout(sheet: LiveSheet, { lines, begun, ended }: SheetStanding): string[] {
  const { categories, byRounds, rounds, target, bestOf } = sheet.form
  if (bestOf)
    return ended ? [] : ['The series is not decided. Send it only if time has been called.']
  const slots = Array.from({ length: begun }, (_, round) =>
    Array.from({ length: categories.length || 1 }, (_, category) => pointsSlot(round, category)),
  ).flat()
  const withBlanks = lines.filter(
    (line) =>
      line.total !== null &&
      !isBareTotal(line) &&
      slots.some((slot) => cellOf(sheet, line.key, slot) === ''),
  )
  const isReached = lines.some(({ total }) => total !== null && total >= (target ?? Infinity))
  const isEarly = byRounds && !ended && !isReached
  return [
    isEarly && rounds !== null && begun < rounds
      ? `Only ${begun} of ${counted(rounds, 'round')} so far.`
      : [],
    isEarly && target !== null ? `Nobody has reached ${target}.` : [],
    withBlanks.length > 0 ? `Blanks count as 0 for ${named(withBlanks)}.` : [],
  ].flat()
}
