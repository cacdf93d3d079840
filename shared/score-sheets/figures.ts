import { sumOf } from '../base/sums'
import { categoryCalled, PLAIN_FORM, type SheetForm, type TieBreak } from './form'
import { seriesOf, type SeriesFigures } from './series'

type Figure = number | null

/** What one player or team has on a sheet. The score comes from `cells`, or else from `rounds`, if either has any. */
export interface Figures extends SeriesFigures {
  /** By round and then by category, before they are multiplied. */
  cells?: Figure[][]
  rounds?: Figure[]
  score?: Figure
  place?: Figure
  /** By the form's tie-breaks. */
  tieBreaks?: Figure[]
}

export interface SheetLine extends Figures {
  /** One name, or a team's. A team with a `name` needs none. */
  players: string[]
  name?: string
}

/** A table's result as somebody writes it down, for any game. */
export interface Sheet {
  game: string
  /** Under `places` and the last two, which are co-operative, scores are only kept. */
  decidedBy: 'highest' | 'lowest' | 'places' | 'group-won' | 'group-lost'
  form?: SheetForm
  lines: SheetLine[]
}

/** Null if all are blank. */
export function totalOf(figures: readonly Figure[]): Figure {
  const filled = figures.filter((figure) => figure !== null)
  return filled.length > 0 ? sumOf(filled) : null
}

/** Each round's points. A sheet of categories alone has one round. */
export function roundsOf({ cells, rounds = [] }: Figures, form = PLAIN_FORM): Figure[] {
  const points = (figure: Figure, category: number): Figure =>
    figure === null ? null : figure * (form.categories[category]?.times ?? 1)
  return cells ? cells.map((round) => totalOf(round.map(points))) : rounds
}

export function scoreOf(figures: Figures, form = PLAIN_FORM): Figure {
  return totalOf(roundsOf(figures, form)) ?? figures.score ?? null
}

/** Each line's score, which in a series is its games won. */
export function scoresOn({ decidedBy, form, lines }: Sheet): Figure[] {
  if (!form?.bestOf) return lines.map((line) => scoreOf(line, form))
  const { won, drawn } = seriesOf(form.bestOf, lines, decidedBy)
  const isBegun = lines.length === 2 && won[0] + won[1] + drawn > 0
  return isBegun ? won : lines.map(() => null)
}

/** Each line's place among those that are filled in, for a sheet that is still being written. */
export function placesSoFar(sheet: Sheet): Figure[] {
  const { groups } = ranking(sheet)
  const places = sheet.lines.map((): Figure => null)
  let place = 1
  for (const group of groups) {
    for (const line of group) places[line] = place
    place += group.length
  }
  return places
}

/** For each line, the tie-breaks that bear on it and that are figures of their own, filled in or not. */
export function tieBreaksAsked(sheet: Sheet): number[][] {
  return ranking(sheet).asked
}

/** A tie-break parts a group only once all of it have a figure. Until then they stay level. */
function ranking(sheet: Sheet): { groups: number[][]; asked: number[][] } {
  const { decidedBy, form = PLAIN_FORM, lines } = sheet
  const asked = lines.map((): number[] => [])

  function part(group: number[], step: number): number[][] {
    const tieBreak = form.tieBreaks[step]
    if (!tieBreak || group.length < 2 || decidedBy === 'places') return [group]
    if (categoryCalled(form, tieBreak.name) < 0) for (const line of group) asked[line]?.push(step)
    const merits = lines.map((line) => tieMerit(line, form, tieBreak, step))
    if (group.some((line) => merits[line] === null)) return [group]
    return bestFirst(group, merits).flatMap((level) => part(level, step + 1))
  }

  const merits = form.bestOf ? scoresOn(sheet) : lines.map((line) => meritOf(line, decidedBy, form))
  const filled = [...lines.keys()].filter((line) => merits[line] !== null)
  return { groups: bestFirst(filled, merits).flatMap((level) => part(level, 0)), asked }
}

function bestFirst(lines: number[], merits: Figure[]): number[][] {
  const levels = [...new Set(lines.map((line) => merits[line] ?? 0))].sort((a, b) => b - a)
  return levels.map((merit) => lines.filter((line) => merits[line] === merit))
}

/** Higher is better. */
function meritOf(line: Figures, decidedBy: Sheet['decidedBy'], form: SheetForm): Figure {
  if (decidedBy === 'group-won' || decidedBy === 'group-lost') return null
  const value = decidedBy === 'places' ? (line.place ?? null) : scoreOf(line, form)
  return value === null || decidedBy === 'highest' ? value : -value
}

function tieMerit(
  line: Figures,
  form: SheetForm,
  { name, fewest }: TieBreak,
  step: number,
): Figure {
  const category = categoryCalled(form, name)
  const isBareTotal = totalOf(line.cells?.flat() ?? []) === null
  if (category >= 0 && isBareTotal) return null
  const value =
    category < 0
      ? (line.tieBreaks?.[step] ?? null)
      : (totalOf((line.cells ?? []).map((round) => round[category] ?? null)) ?? 0)
  return value !== null && fewest ? -value : value
}
