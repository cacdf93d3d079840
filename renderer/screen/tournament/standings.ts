import { at } from '@shared/base/seats'
import { sumOf } from '@shared/base/sums'
import type { TournamentView } from '@shared/protocol/tournaments'
import { valueText } from '@shared/ranking/wording'
import { decidingColumns, type Column } from '@shared/tournament/explaining'
import { byGroup, headingAbove } from '@shared/tournament/groups'
import { placesInCut } from '@shared/tournament/rounds/cut'
import type { Ranked } from '../summary/climbs'
import { emsOf, lineHeight, TOKEN_EM, type Format } from '../summary/columns'
import { sheetsOf, type Sheet } from '../summary/slides'

/** The measures in `em` are those of `CriteriaSheet`. */
const PLACE_AND_POINTS_EM = 5.8
const TIE_BREAK_EM = 3.5
const CUT_LINE = 4
const GROUP_HEADING = 5.4
const MOST_KEPT_TOGETHER = 8
/** As many as leave room for a name on a 4:3 screen. */
const MOST_COLUMNS = 6

export interface StandingRow {
  /** Its group's name, on the first row of a group. */
  heading?: string
  place: number
  shared: boolean
  name: string
  /** Whether it went on, where no line can say so. */
  wentOn: boolean
  withdrawn: boolean
  /** One for each of `columnsOf` the tournament. */
  values: string[]
  /** What the cut line says, on the row that it runs under. */
  cut: string | null
}

interface CutLine {
  under: number
  text: string
}

export function columnsOf({ setup, standings }: TournamentView): Column[] {
  return decidingColumns(setup, standings, MOST_COLUMNS)
}

export function nameOn({ name, wentOn }: StandingRow): string {
  return wentOn ? `${name} (went on)` : name
}

/** Each group has a cut line of its own. */
export function standingRows(view: TournamentView): StandingRow[] {
  const columns = columnsOf(view)
  const inCut = inTheCut(view)
  const groupsLeft = byGroup(stillIn(view)).length
  const places = inCut.size > 0 ? 0 : placesInCut(view.setup.format, groupsLeft)
  return byGroup(view.standings).flatMap((standings) => {
    const wentOn = new Set(standings.flatMap(({ entrant }) => (inCut.has(entrant) ? entrant : [])))
    return rowsOf({ ...view, standings }, columns, wentOn, places)
  })
}

function rowsOf(
  view: TournamentView,
  columns: Column[],
  wentOn: Set<number>,
  places: number,
): StandingRow[] {
  const { standings, entrants } = view
  const cut = wentOn.size > 0 ? lineUnder(wentOn, view) : lineToCome(places, view)
  return standings.map(({ entrant, place, values }, index) => ({
    heading: headingAbove(standings, index),
    place,
    shared: [index - 1, index + 1].some((other) => standings[other]?.place === place),
    name: at(entrants, entrant).name,
    wentOn: !cut && wentOn.has(entrant),
    withdrawn: at(entrants, entrant).withdrawn,
    values: columns.map((column) => valueText(column.criterion, values[column.index] ?? null)),
    cut: cut?.under === entrant ? cut.text : null,
  }))
}

/** A group stays in one column, unless it is too long for one. */
export function standingSheets(view: TournamentView, width: number): Sheet<StandingRow & Ranked>[] {
  const rows = standingRows(view).map((row, rank) => ({ ...row, rank }))
  const format = standingsFormat(rows)
  const sizes = byGroup(view.standings).map(({ length }) => length)
  if (!rows[0]?.heading || Math.max(...sizes) > MOST_KEPT_TOGETHER)
    return sheetsOf<StandingRow & Ranked>(rows, format, width)
  const heightOf = (group: typeof rows, column: { size: number; width: number }): number =>
    sumOf(group.map((row) => format.heightOf(row, column) + format.gapEm * column.size))
  const groups = sizes.map((size) => rows.splice(0, size))
  return sheetsOf(groups, { ...format, heightOf }, width).map((sheet) => {
    return { ...sheet, columns: sheet.columns.map((column) => column.flat()) }
  })
}

function standingsFormat(rows: StandingRow[]): Format<StandingRow> {
  const besideEm =
    PLACE_AND_POINTS_EM + TOKEN_EM + TIE_BREAK_EM * ((rows[0]?.values.length ?? 1) - 1)
  // Half of the longest name, which can take two lines.
  const nameEm = Math.max(5, ...rows.map((row) => emsOf(nameOn(row)) / 2))
  return {
    narrowestEm: besideEm + nameEm,
    widestEm: besideEm + 14,
    gapEm: 0.18,
    heading: 7.2,
    heightOf: (row, column) =>
      (row.heading ? GROUP_HEADING : 0) +
      lineHeight(nameOn(row), besideEm, column) +
      (row.cut ? CUT_LINE : 0),
  }
}

function stillIn({ standings, entrants }: TournamentView): TournamentView['standings'] {
  return standings.filter(({ entrant }) => !at(entrants, entrant).withdrawn)
}

function inTheCut({ heats }: TournamentView): Set<number> {
  const seats = heats.flatMap(({ bracket, seats }) => (bracket === 'rounds' ? [] : seats))
  return new Set(seats.flatMap(({ entrant }) => entrant ?? []))
}

/** Null once a correction has put somebody who did not go on above somebody who did. */
function lineUnder(wentOn: Set<number>, { standings, entrants }: TournamentView): CutLine | null {
  const above = standings.slice(
    0,
    standings.findLastIndex(({ entrant }) => wentOn.has(entrant)) + 1,
  )
  const holds = above.every(({ entrant }) => wentOn.has(entrant) || at(entrants, entrant).withdrawn)
  const last = above.at(-1)
  return holds && last ? { under: last.entrant, text: `Top ${wentOn.size} went on` } : null
}

/** It never parts equals, so it runs under all who are level for the last place. */
function lineToCome(size: number, view: TournamentView): CutLine | null {
  if (size === 0) return null
  const active = stillIn(view)
  const above = active.filter(({ place }) => place <= (active[size - 1]?.place ?? Infinity))
  if (above.length === 0) return null
  const who = above.length > size ? `${size} of these ${above.length}` : `Top ${size}`
  const text = `${who} ${size === 1 ? 'goes' : 'go'} on`
  return { under: at(above, -1).entrant, text }
}
