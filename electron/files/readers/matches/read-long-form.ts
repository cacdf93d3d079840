import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { ColumnRole } from '@shared/league/readings'
import { readDetails } from '../../result-details'
import { cellAt, textAt, type Cell, type Row } from '../../sheets/grid'
import { remembered } from '../../sheets/remembered'
import { gapsAbove, matchesAmong } from './blank-rows'
import { Finishes } from './finishes'
import { firstRepeat, sittingsOf } from './group-rows'
import type { Entry, Unfolded } from '../layouts/long-form'
import { isRowAMatch } from '../layouts/unfold'
import { checkOpponents, mirrorChecker } from './opponents'
import { noteWritten } from './points'
import { readKind, readMark } from '../result-cells'
import { withRowOutcomes } from './row-outcomes'
import type { FoundMatch, SheetJob, SheetPlay } from '../sheet-job'
import { rankPlays } from './sheet-plays'
import { winnersOn, withWinners } from './winners'
import { writtenResult, type WrittenRow } from './written-result'

/** `isSound` is false if a cell was wrong. `isCounted` if its place came from the score column. */
type ReadRow = WrittenRow & {
  source: Row
  isSound: boolean
  isCounted: boolean
  aliases: string[]
}

/** The matches of a sheet of any layout, once it is in the long form. */
export function readLongForm(unfolded: Unfolded[], job: SheetJob): FoundMatch[] {
  const rows = readRows(unfolded, job)
  return isRowAMatch(job.columns) ? matchesByRow(rows, job) : matchesBySitting(rows.flat(), job)
}

function matchesByRow(matches: ReadRow[][], job: SheetJob): FoundMatch[] {
  const { columns, draft } = job
  const hasOpponents = columns.all('player').some((at) => isOpponent(columns.table.headers[at]))
  const checkMirror = hasOpponents ? mirrorChecker() : null
  const outcome = columns.all('outcome').length === 1 ? columns.of('outcome') : -1

  function playOnRow(rows: ReadRow[]): SheetPlay {
    const repeated = firstRepeat(rows)
    if (repeated) refuse('repeated-name', `${repeated.name} is in this match twice.`)
    const play = playOf(rows, job)
    checkMirror?.(play)
    return { ...play, rowOutcome: readMark(cellAt(at(rows, 0).source, outcome)) }
  }
  const plays = matches
    .filter(isSound)
    .flatMap((rows) => draft.at(at(rows, 0).line, () => playOnRow(rows)) ?? [])
  return rankPlays(withRowOutcomes(plays, job), job)
}

/** Rows that give their own kind are taken as they are written. */
function matchesBySitting(all: ReadRow[], job: SheetJob): FoundMatch[] {
  const { columns, draft } = job
  gapsAbove(all.map(({ source }) => source)).forEach((isAfterGap, index) => {
    Object.assign(at(all, index), { index, isAfterGap })
  })
  const sittings = sittingsOf(all).filter(isSound)
  const isWritten = (sitting: ReadRow[]): boolean => sitting.some(({ kind }) => kind)
  const written = sittings.filter(isWritten).flatMap((rows) => {
    const { occasion, line } = at(rows, 0)
    const scored = draft.at(line, () => writtenResult(rows))
    return scored ? [{ occasion, line, scored, byNumbers: false }] : []
  })

  const opponents = columns.table.headers.findIndex((header) =>
    /^opponent(?: name)?$/i.test(header),
  )
  function playAmong(rows: ReadRow[]): SheetPlay {
    if (opponents >= 0) {
      checkOpponents(rows.map((row) => ({ ...row, opponent: textAt(row.source, opponents) })))
    }
    return playOf(rows, job)
  }
  const unwritten = sittings.filter((sitting) => !isWritten(sitting))
  const plays = matchesAmong(unwritten, job).flatMap(
    (rows) => draft.at(at(rows, 0).line, () => playAmong(rows)) ?? [],
  )
  return [...written, ...rankPlays(plays, job)]
}

function playOf(rows: ReadRow[], { columns }: SheetJob): SheetPlay {
  const { occasion, line } = at(rows, 0)
  const time = rows.reduce((first, row) => Math.min(first, row.occasion.time ?? 0), Infinity)
  const winners = rows.flatMap((row) => row.winners)
  const aliases = new Map(winners.length > 0 ? rows.map((row) => [row.name, row.aliases]) : [])
  return {
    occasion: { ...occasion, time },
    line,
    finishes: withWinners(rows, winners, occasion.game, aliases),
    isCounted: rows.some(({ isCounted }) => isCounted),
    isCoOperative: rows.some(({ source }) => columns.isCoOperative(source)),
    lowestWins: rows.some(({ lowestWins }) => lowestWins),
  }
}

/** The players of each row of the file. Also notes the rows that are adjustments or check-ins. */
function readRows(unfolded: Unfolded[], job: SheetJob): ReadRow[][] {
  const { columns, choices, occasions, draft } = job
  const finishes = new Finishes(job, unfolded)
  const kindOf = remembered(readKind)
  const found: ReadRow[][] = []

  for (const { row, entries } of unfolded) {
    const problemsBefore = draft.reading.problems.length
    const read = <T>(role: ColumnRole, reader: (cell: Cell) => T): T | null => {
      const cell = cellAt(row, columns.of(role))
      return cell === '' ? null : (draft.at(row.line, () => reader(cell)) ?? null)
    }
    const kind = read('kind', kindOf)
    if (kind === 'points' || kind === 'check-in') {
      draft.at(row.line, () => noteWritten(row, kind, job, finishes))
      continue
    }
    if (entries.length === 0) {
      occasions.pass(row)
      continue
    }

    const occasion = occasions.of(row)
    const isEmptyTeam = kind !== null && columns.text(row, 'team-name') !== ''
    const nameOf = ({ name, line }: Entry): string =>
      name === '' && isEmptyTeam ? '' : (draft.at(line, () => draft.names.of(name)) ?? '')
    const players = entries.map((entry) => {
      const isCounted = choices.numbers === 'places' && kind === null && entry.place === ''
      const name = nameOf(entry)
      const { line, aliases = [] } = entry
      return Object.assign(finishes.of(entry, isCounted), { name, line, aliases, isCounted })
    })
    const details = readDetails(read)
    if (!occasion) continue
    const game = columns.text(row, 'game')
    const shared = {
      kind,
      occasion,
      source: row,
      game: game || occasion.game,
      namesGame: game !== '',
      winners: winnersOn(columns, row),
      isSound: draft.reading.problems.length === problemsBefore,
      index: 0,
      isAfterGap: false,
    }
    found.push(players.map((player) => Object.assign(player, details, shared)))
  }
  return found
}

function isSound(rows: ReadRow[]): boolean {
  return rows.every((row) => row.isSound)
}

function isOpponent(header = ''): boolean {
  return /opponent/i.test(header)
}
