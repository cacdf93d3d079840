import { at } from '@shared/base/seats'
import type { TournamentView } from '@shared/protocol/tournaments'
import { valueText } from '@shared/ranking/wording'
import { decidingColumns, type Column } from '@shared/tournament/explaining'
import { isKnockout } from '@shared/tournament/setup'
import { emsOf, lineHeight, type Format } from '../summary/columns'

/** The measures in `em` are those of `CriteriaSheet`. */
const PLACE_AND_POINTS_EM = 6.2
const TIE_BREAK_EM = 3.5
const CUT_LINE = 4
/** As many as leave room for a name on a 4:3 screen. */
const MOST_COLUMNS = 6

export interface StandingRow {
  place: number
  shared: boolean
  name: string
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

export function standingRows(view: TournamentView): StandingRow[] {
  const { standings, entrants } = view
  const columns = columnsOf(view)
  const wentOn = inTheCut(view)
  const cut = wentOn.size > 0 ? lineUnder(wentOn, view) : lineToCome(view)
  return standings.map(({ entrant, place, values }, index) => ({
    place,
    shared: [index - 1, index + 1].some((other) => standings[other]?.place === place),
    name: at(entrants, entrant).name + (!cut && wentOn.has(entrant) ? ' (went on)' : ''),
    withdrawn: at(entrants, entrant).withdrawn,
    values: columns.map((column) => valueText(column.criterion, values[column.index] ?? null)),
    cut: cut?.under === entrant ? cut.text : null,
  }))
}

export function standingsFormat(rows: StandingRow[]): Format<StandingRow> {
  const besideEm = PLACE_AND_POINTS_EM + TIE_BREAK_EM * ((rows[0]?.values.length ?? 1) - 1)
  // Half of the longest name, which can take two lines.
  const nameEm = Math.max(5, ...rows.map(({ name }) => emsOf(name) / 2))
  return {
    narrowestEm: besideEm + nameEm,
    widestEm: besideEm + 14,
    gapEm: 0.18,
    heading: 7.2,
    heightOf: ({ name, cut }, column) => lineHeight(name, besideEm, column) + (cut ? CUT_LINE : 0),
  }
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
function lineToCome(view: TournamentView): CutLine | null {
  const { format } = view.setup
  if (isKnockout(format) || !format.cut) return null
  const { size } = format.cut
  const active = view.standings.filter(({ entrant }) => !at(view.entrants, entrant).withdrawn)
  const above = active.filter(({ place }) => place <= (active[size - 1]?.place ?? Infinity))
  if (above.length === 0) return null
  const text = above.length > size ? `${size} of these ${above.length} go on` : `Top ${size} go on`
  return { under: at(above, -1).entrant, text }
}
