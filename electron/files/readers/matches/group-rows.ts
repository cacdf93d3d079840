import { refuse } from '@shared/base/refusal'
import { placesOf } from '@shared/engine/result'
import { at } from '@shared/base/seats'
import { nameKey } from '@shared/base/text'
import { MOST_PLAYERS } from '@shared/score-sheets/limits'
import type { Occasion } from './occasions'
import { scoresDiffer, type Finish } from './rank-play'

/** One player's row, in a sheet with a row for each. */
export interface PlayerRow extends Finish {
  occasion: Occasion
  line: number
  /** Counts the players' rows, so that neighbours can be told whatever blank lines lie between. */
  index: number
  /** Whether the row names its game, and does not leave it to the row above. */
  namesGame: boolean
  /** Whether a blank row, a note or a total lies between it and the player's row above. */
  isAfterGap: boolean
  /** What its Winner cells say. */
  winners: string[]
}

/** The rows of each game at each table of each evening. */
export function sittingsOf<Row extends PlayerRow>(rows: readonly Row[]): Row[][] {
  const keyOf = ({ occasion: { date, round, table, game } }: Row): string =>
    `${date}\n${round}\n${table}\n${game}`
  return groupedBy(rows, keyOf).flatMap((sitting) => {
    const byTime = groupedBy(sitting, ({ occasion }) => occasion.time)
    // Where most rows have a time to themselves, it is when each was typed in.
    const alone = byTime.filter((group) => group.length === 1).length
    return alone > sitting.length / 2 ? [sitting] : byTime
  })
}

/** Parts a sitting into its matches, and will `refuse` sooner than guess. */
export function matchesOf<Row extends PlayerRow>(sitting: Row[]): Row[][] {
  const hasTable = at(sitting, 0).occasion.table !== ''
  const blocks = hasTable
    ? [sitting]
    : cutBefore(sitting, (row, above) => row.namesGame && !above.namesGame).flatMap(cutAtWinners)
  return blocks.flatMap((rows) => {
    const repeated = firstRepeat(rows)
    if (repeated) return replays(rows, repeated)
    return hasTable ? [rows] : withoutTable(rows)
  })
}

export function firstRepeat<Row extends Finish>(rows: readonly Row[]): Row | undefined {
  const seen = new Set<string>()
  return rows.find(({ name }) => seen.size === seen.add(name).size)
}

/** Where every row names its match's winner, another winner is another match. */
function cutAtWinners<Row extends PlayerRow>(rows: Row[]): Row[][] {
  if (rows.some(({ winners }) => winners.length === 0)) return [rows]
  const winnerOf = ({ winners }: Row): string => nameKey(winners.join())
  const pieces = firstRepeat(rows)
    ? cutBefore(rows, (row, above) => winnerOf(row) !== winnerOf(above))
    : groupedBy(rows, winnerOf)
  return pieces.every((piece) => piece.length > 1) ? pieces : [rows]
}

/** Nobody is named twice, so these rows are one match unless there is a sign of two tables. */
function withoutTable<Row extends PlayerRow>(rows: Row[]): Row[][] {
  if (isWholeRanking(rows)) return [rows]
  const runs = runsOf(rows)
  if (runs.length > 1 && runs.every(isWholeRanking)) return runs
  const isInPieces = runs.length > 1 && runs.every((run) => run.length > 1)
  if (!isInPieces && !placesStartAgain(rows) && !hasRivalWinners(rows)) return [rows]
  const { game, date } = at(rows, 0).occasion
  const doubt = `The rows for ${game} on ${date} could be one match or several.`
  refuse('grouping', `${doubt} Add a table column, with a number for each match.`)
}

/** A name that comes again starts the next match. */
function replays<Row extends PlayerRow>(rows: Row[], repeated: Row): Row[][] {
  const runs = runsOf(rows)
  const candidates = [runs.flatMap(cutAtRepeats), cutAtRepeats(rows)]
  const confirmed = candidates.find((matches) => matches.every(isWholeRanking))
  if (confirmed) return confirmed
  const byRun = runs.map(cutAtRepeats)
  if (byRun.every((matches) => matches.every(standsAlone) && !couldBeEven(matches)))
    return byRun.flat()

  const { name, line, occasion } = repeated
  const again = `${name} is in ${occasion.game} on ${occasion.date} again on line ${line}`
  const fix =
    'Remove the row if it is a repeat, or give each match its own number in a table column.'
  refuse('grouping', `${again}, and it is not clear where the next match starts. ${fix}`)
}

function standsAlone(match: PlayerRow[]): boolean {
  const lacksFirst = match.every(({ place }) => place !== null && place > 1)
  return match.length > 1 && !lacksFirst && !placesStartAgain(match)
}

/** A, B, C, D, A, B is as likely two tables of three, if D took C's seat. */
function couldBeEven(matches: PlayerRow[][]): boolean {
  return matches.slice(1).some((next, index) => {
    const match = at(matches, index)
    const spare = (match.length - next.length) / 2
    if (spare < 1 || !Number.isInteger(spare)) return false
    const names = new Set(next.map(({ name }) => name))
    return match.slice(-spare).every(({ name }) => !names.has(name))
  })
}

/** Whether everyone has a place, and they are the places of one match: 1, 2, 2, 4. */
export function isWholeRanking(all: PlayerRow[]): boolean {
  const rows = all.filter(({ isOut }) => !isOut)
  if (rows.length === 0 || all.length < 2 || all.length > MOST_PLAYERS) return false
  const places = placesOf(rows.map(({ place }) => -(place ?? NaN)))
  return rows.every(({ place }, index) => place === places[index])
}

/** 1, 2, 1, 2 is two matches run together, where 1, 1, 2, 2 is two ties. */
function placesStartAgain(rows: PlayerRow[]): boolean {
  const places = rows.filter(({ team }) => team === '').map(({ place }) => place)
  const isTwice = (place: number): boolean => places.indexOf(place) < places.lastIndexOf(place)
  return isTwice(1) && isTwice(2) && places.lastIndexOf(1) > places.indexOf(2)
}

/** Winners who cannot have tied: each is named by itself, or a loser's score lies between theirs. */
function hasRivalWinners(rows: PlayerRow[]): boolean {
  if (rows.length < 4 || rows.length > MOST_PLAYERS) return false
  if (rows.some(({ team, place }) => team !== '' || place !== null)) return false
  const naming = rows.filter(({ winners }) => winners.length > 0)
  const named = new Set(naming.map(({ winners }) => nameKey(winners.join())))
  if (named.size > 1) return scoresDiffer(naming)
  const scores = rows.flatMap(({ outcome, score }) => (outcome === 'won' ? (score ?? []) : []))
  const [low, high] = [Math.min(...scores), Math.max(...scores)]
  const isBetween = (score: number | null): boolean => score !== null && score > low && score < high
  return rows.some(({ outcome, score }) => outcome !== 'won' && isBetween(score))
}

function runsOf<Row extends PlayerRow>(rows: Row[]): Row[][] {
  return cutBefore(rows, (row, above) => row.index !== above.index + 1)
}

function cutAtRepeats<Row extends PlayerRow>(rows: Row[]): Row[][] {
  let names = new Set<string>()
  return cutBefore(rows, (row, above) => {
    const isRepeat = names.add(above.name).has(row.name)
    if (isRepeat) names = new Set()
    return isRepeat
  })
}

export function cutBefore<Row>(rows: Row[], isStart: (row: Row, above: Row) => boolean): Row[][] {
  const pieces: Row[][] = []
  rows.forEach((row, index) => {
    if (index === 0 || isStart(row, at(rows, index - 1))) pieces.push([row])
    else at(pieces, -1).push(row)
  })
  return pieces
}

function groupedBy<Row>(rows: readonly Row[], keyOf: (row: Row) => unknown): Row[][] {
  const groups = new Map<unknown, Row[]>()
  for (const row of rows) {
    const key = keyOf(row)
    if (!groups.get(key)?.push(row)) groups.set(key, [row])
  }
  return [...groups.values()]
}
