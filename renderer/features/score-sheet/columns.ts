import type { Category, SheetForm } from '@shared/score-sheets/form'
import { cellOf, PLACE, pointsSlot, tieBreakSlot } from '@shared/score-sheets/live-sheet'
import type { LiveSheet } from '@shared/score-sheets/live-sheet'
import type { LineStanding, SheetStanding } from '@shared/score-sheets/reading'
import { figure } from '@renderer/ui/wording'

/** A column of cells, which Enter goes down before the next. */
export interface Column {
  slot: string
  /** From 1, for a column of points. */
  round?: number
  kind: 'score' | 'round' | 'category' | 'tie' | 'place'
  heading: string
  /** Under the heading: "× 3". */
  note?: string
  /** A cell's name is this, "for", and whose it is. */
  label: string
  /** Whether Enter passes it by. */
  optional?: boolean
  has: (line: LineStanding) => boolean
  /** Whether a blank here is where the typing should go on. */
  isDue: boolean
}

const everybody = (): boolean => true

/** `rounds` is how many to offer. */
export function columnsOf(
  sheet: LiveSheet,
  standing: SheetStanding,
  { rounds, settlingTies }: { rounds: number; settlingTies: boolean },
): Column[] {
  const byPlaces = sheet.sides !== 'co-operative' && sheet.winner === 'places'
  const place: Column = {
    ...{ slot: PLACE, kind: 'place', heading: 'Finished', label: 'Place' },
    ...{ has: everybody, isDue: true },
  }
  return [
    ...pointsColumns(sheet, standing.begun, rounds),
    ...(settlingTies || areTiesDue(sheet, standing) ? tieColumns(sheet.form, standing) : []),
    ...(byPlaces ? [place] : []),
  ]
}

/** "× 3", "taken off", or nothing for a category that counts as it is. */
export function timesNote({ times }: Category): string | undefined {
  if (times === 1) return undefined
  return times === -1 ? 'taken off' : `× ${figure(times)}`
}

/** The lines that are level and have no figure yet for the tie-break that could part them. */
export function untied(sheet: LiveSheet, { lines }: SheetStanding): LineStanding[] {
  return lines.filter(({ key, tieBreaks }) =>
    tieBreaks.some((step) => !cellOf(sheet, key, tieBreakSlot(step))),
  )
}

function pointsColumns(
  { form, sides, winner }: LiveSheet,
  begun: number,
  rounds: number,
): Column[] {
  const decides = sides !== 'co-operative' && winner !== 'places'
  return [...Array(rounds).keys()].flatMap((round): Column[] => {
    const isDue = form.byRounds ? round + 1 >= begun : decides
    const common = { round: round + 1, has: everybody, isDue }
    const title = `Round ${round + 1}`
    if (form.categories.length > 0) {
      return form.categories.map((category, index) => ({
        ...common,
        slot: pointsSlot(round, index),
        kind: 'category',
        heading: category.name,
        note: timesNote(category),
        label: form.byRounds ? `${title}, ${category.name}` : category.name,
      }))
    }
    const slot = pointsSlot(round)
    if (form.byRounds) {
      return [{ ...common, slot, kind: 'round', heading: `R${round + 1}`, label: title }]
    }
    const heading = decides ? 'Score' : 'Score, if any'
    return [{ ...common, slot, kind: 'score', heading, label: 'Score', optional: !decides }]
  })
}

/** Not while a game of rounds is on its way to a known end, when a tie is only how things stand. */
function areTiesDue({ form, cells }: LiveSheet, { lines, ended }: SheetStanding): boolean {
  const isMidway = form.byRounds && !ended && (form.rounds ?? form.target) !== null
  const isTyped = Object.keys(cells).some((cell) => cell.includes(' tie.'))
  return isTyped || (!isMidway && lines.every(({ total }) => total !== null))
}

function tieColumns({ tieBreaks }: SheetForm, { lines }: SheetStanding): Column[] {
  return tieBreaks.flatMap(({ name, fewest }, step): Column[] => {
    const has = (line: LineStanding): boolean => line.tieBreaks.includes(step)
    if (!lines.some(has)) return []
    const note = `${fewest ? 'fewest' : 'most'} wins a tie`
    const slot = tieBreakSlot(step)
    return [{ slot, kind: 'tie', heading: name, note, label: name, has, isDue: true }]
  })
}
