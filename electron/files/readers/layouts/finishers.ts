import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { listed, nameKey } from '@shared/base/text'
import { cellAt, quoted, sampleOf, textAt, type Cell, type Row } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import { holdsNothing } from '../../sheets/numbers'
import type { Columns } from '../columns'
import { skip } from '../draft'
import { didNotFinish, isTick, markIn } from '../result-cells'
import type { SheetJob } from '../sheet-job'
import { isUnknown, namesNobody } from '../matches/winners'
import { LAST, OTHERS, OUT, rankIn, scoredRankIn } from './finisher-columns'
import { entriesOf, listedIn, looksLikeTeams } from './lists'
import { hasResult, type Entry, type Step } from './long-form'
import {
  groupsIn,
  isCommaPair,
  namedBy,
  sharing,
  withNamesakes,
  type Named,
} from './names-in-a-cell'

const AS_TEAMS = 'Where every side of a match has several names, they are read as teams.'

/** `1st, 2nd, 3rd` or `Winner, Loser`: a column says how those who are named in it finished. */
export function inFinishingOrder(job: SheetJob): Step {
  const { columns } = job
  const { headers } = columns.table
  const finishers = columns.all('finisher')
  if (finishers.length === 1 && !columns.has('players')) {
    return (row) => listedIn(row, cellAt(row, at(finishers, 0)), true)
  }
  const ranks = finishers.map((column, index) => rankIn(headers[column] ?? '') ?? index + 1)
  const scores = ranks.map((rank, index) => {
    const all = columns.all('score')
    return all.find((column) => scoredRankIn(headers[column] ?? '') === rank) ?? all[index] ?? -1
  })
  const hasLosers = !columns.has('players') && new Set(ranks).size === 2 && ranks.includes(LAST)
  const namedOn = namesReader(job, finishers, ranks, scores)

  return (row, players) => {
    if (finishers.some((column) => isUnknown(cellAt(row, column)))) skip('Its result is not known.')
    const entries = namedOn(row)
    if (isDrawn(columns, row, at(finishers, 0)) && (hasLosers || entries.length === 2)) {
      return entries.map((entry) => ({ ...entry, place: '', outcome: 'draw' }))
    }
    if (players.length > 0) return placedAmong(players, entries)
    // With only winners or only losers, the game was co-operative.
    return !hasLosers
      ? entries
      : entries.map(({ place, ...entry }) => ({
          ...entry,
          place: typeof place === 'number' ? '' : place,
          outcome: place === 1 ? 'won' : 'lost',
        }))
  }
}

/** `Ada 61, Ben 48` in cells of their own, or bare names that the host says are in finishing order. */
export function namesInARow(job: SheetJob): Step {
  const seats = job.columns.all('player')
  const ranks = seats.map((_, index) => index + 1)
  const [ranked, unranked] = [namesReader(job, seats, ranks), namesReader(job, seats)]
  return (row) => {
    const entries = unranked(row)
    const isDecided = entries.every(hasResult)
    return job.choices.inOrder && !isDecided ? ranked(row) : entries
  }
}

/** Reads the names in some columns, each of which may have a rank and a column of scores. */
function namesReader(
  { columns, rows, draft }: SheetJob,
  named: number[],
  ranks?: number[],
  scores: number[] = [],
): (row: Row) => Entry[] {
  const { headers } = columns.table
  const isSurnameFirst = named.every(
    (column) => !/s$/i.test(headers[column] ?? '') && sampleOf(rows, column).every(isCommaPair),
  )
  const groupIn = (cell: Cell): Named[] => {
    const isFiller = holdsNothing(cell) || didNotFinish(cell) || cell === 'x'
    if (isFiller || namesNobody(String(cell))) return []
    return isSurnameFirst ? [namedBy(String(cell))] : groupsIn(cell).groups.flat()
  }

  return (row) => {
    const typed = named.map((column) => groupIn(cellAt(row, column)))
    const filled = [...typed.keys()].filter((index) => at(typed, index).length > 0)
    const scored = withNamesakes(filled.map((index) => at(typed, index))).map((group, index) => {
      const score = cellAt(row, scores[at(filled, index)] ?? -1)
      return sharing(score === '' ? group : group.map((each) => ({ ...each, score })))
    })
    // "Winner 1" and "Winner 2" are one group.
    const rankOf = (index: number): number => ranks?.[index] ?? index
    const taken = [...new Set(filled.map(rankOf))]
    const groups = taken.map((rank) =>
      scored.filter((_, index) => rankOf(at(filled, index)) === rank).flat(),
    )
    const areTeams = looksLikeTeams(groups) && !named.some((at) => textAt(row, at).includes('='))
    const { doubts } = draft.reading.layout
    if (areTeams && !doubts.includes(AS_TEAMS)) doubts.push(AS_TEAMS)
    const places = ranks && taken.map((rank) => (rank === OUT ? 'DNF' : rank))
    return entriesOf(row, groups, areTeams, places)
  }
}

/** A draw has no winner, so its players are put in the same columns, and another says that they drew. */
function isDrawn(columns: Columns, row: Row, winners: number): boolean {
  return [winners, ...columns.all('ignore')].some((column) => {
    const cell = cellAt(row, column)
    const header = headingWords(columns.table.headers[column] ?? '').replace(/^(?:is|was) /, '')
    return markIn(cell) === 'drew' || (isTick(cell) && markIn(header) === 'drew')
  })
}

/** Gives those in a list of players their places. The rest share the next. May `refuse`. */
function placedAmong(players: Entry[], finishers: Entry[]): Entry[] {
  const places = new Map(finishers.map(({ name, place }) => [nameKey(name), place]))
  const keys = new Set(players.map(({ name }) => nameKey(name)))
  const stray = finishers.find(({ name }) => !keys.has(nameKey(name)))
  if (stray) {
    const names = listed(players.slice(0, 8).map(({ name }) => name))
    refuse('winner', `${quoted(stray.name)} has a place, but the players are ${names}.`)
  }
  if (finishers.length === 0) return players
  return players.map((entry) => ({
    ...entry,
    place: places.get(nameKey(entry.name)) ?? (entry.place || OTHERS),
  }))
}
