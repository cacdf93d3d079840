import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { cellAt, quoted, type Cell, type Row } from '../../sheets/grid'
import type { SheetJob } from '../sheet-job'
import { entryOf, type Entry, type Step } from './long-form'
import { groupsIn, sharing, withNamesakes, type Named } from './names-in-a-cell'

/** `"Ada 61, Ben 48"`: all the players in one cell, with or without their scores. */
export function namesInOneCell({ columns, choices }: SheetJob): Step {
  const isInOrder = !!choices.inOrder && !columns.has('winner', 'outcome', 'scores', 'finisher')
  return (row) => {
    const entries = listedIn(row, cellAt(row, columns.of('players')), isInOrder)
    // One score for them all is a co-operative game's.
    const score = cellAt(row, columns.has('finisher') ? -1 : columns.of('score'))
    return score === '' ? entries : entries.map((entry) => ({ ...entry, score }))
  }
}

/** `isInOrder` if the first to be named came first. May `refuse`. */
export function listedIn(row: Row, cell: Cell, isInOrder: boolean): Entry[] {
  const { groups: typed, parting } = groupsIn(cell)
  const isRanked = parting === 'order' || isInOrder
  const last = typed.at(-1) ?? []
  // In "Ada, Ben and Cy" the last two are no more together than the first two.
  const isEnding =
    parting === 'list' &&
    typed.slice(0, -1).every(({ length }) => length === 1) &&
    !(isRanked && /=|,.*\//.test(String(cell))) &&
    last.filter(({ place }) => place !== '').length !== 1 &&
    !isScoredOnce(typed)
  if (isEnding && isRanked && typed.length > 1 && last.length > 1 && /[&+]/.test(String(cell))) {
    const fix = 'Put = between those who tied, and commas between the rest.'
    refuse('place', `The last names of ${quoted(cell)} may have tied. ${fix}`)
  }
  const apart = isEnding ? typed.flat().map((named) => [named]) : typed
  const groups = withNamesakes(apart).map(sharing)
  const areTeams = parting === 'sides' || (looksLikeTeams(groups) && !String(cell).includes('='))
  const entries = entriesOf(row, groups, areTeams)
  const isDecided = entries.some(({ place }) => /\d/.test(String(place)))
  const places = groups.map((_, index) => index + 1)
  return isRanked && !isDecided ? entriesOf(row, groups, areTeams, places) : entries
}

/** Where every side has several names, they are likelier to be partners than so many ties. */
export function looksLikeTeams(groups: Named[][]): boolean {
  return groups.length > 1 && groups.every(({ length }) => length > 1)
}

/** `places` are by group. Those who are marked as tied share with those beside them. */
export function entriesOf(
  row: Row,
  groups: Named[][],
  areTeams: boolean,
  places?: Cell[],
): Entry[] {
  const isTied = (index: number): boolean => groups[index]?.some((each) => each.isTied) ?? false
  const sharesWithTheLast = (index: number): boolean =>
    index > 0 && isTied(index) && (isTied(index - 1) || !isTied(index + 1))
  const placeOf = (index: number): Cell =>
    !places ? '' : sharesWithTheLast(index) ? placeOf(index - 1) : at(places, index)

  return groups.flatMap((group, index) =>
    group.map(({ name, score, place, outcome }) => {
      const team = areTeams && group.length > 1 ? `side ${index + 1}` : ''
      return entryOf(row, name, { team, score, place: place || placeOf(index), outcome })
    }),
  )
}

/** "Ada 61, Ben & Cy 48". */
function isScoredOnce(groups: Named[][]): boolean {
  const scoresIn = (group: Named[]): number => group.filter(({ score }) => score !== '').length
  return groups.length > 1 && groups.every((group) => scoresIn(group) === 1)
}
