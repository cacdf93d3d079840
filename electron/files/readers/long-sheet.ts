import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { lineOfText } from '@shared/base/fields'
import { nameKey } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import { pointsSchema } from '@shared/ranking/rule-set'
import { readDetails } from '../result-details'
import { cellAt, textAt, type Cell, type Row } from '../sheets/grid'
import { numberReader } from '../sheets/numbers'
import { remembered } from '../sheets/remembered'
import { gapsAbove, matchesAmong } from './blank-rows'
import { sittingsOf } from './group-rows'
import { checkedScore, readKind, readMark, readPlace } from './result-cells'
import type { FoundMatch, SheetJob, SheetPlay } from './sheet-job'
import { winnersOn, withWinners } from './winners'
import { writtenResult, type WrittenRow } from './written-result'

/** `isSound` is false if a cell was wrong. `isCounted` if its place came from the score column. */
type ReadRow = WrittenRow & {
  isSound: boolean
  isCounted: boolean
  isCoOperative: boolean
  opponent: string
}

const REASON = lineOfText('The reason')
const SEASON = lineOfText('The season’s name')

/** A sheet with a row for each player in each match. Those `written` give their own kind. */
export function readLongSheet(job: SheetJob): { plays: SheetPlay[]; written: FoundMatch[] } {
  const { draft } = job
  const sittings = sittingsOf(playerRows(job))
  const sound = sittings.filter((sitting) => sitting.every(({ isSound }) => isSound))
  const isWritten = (sitting: ReadRow[]): boolean => sitting.some(({ kind }) => kind)
  const written = sound.filter(isWritten).flatMap((rows) => {
    const { occasion, line } = at(rows, 0)
    const scored = draft.at(line, () => writtenResult(rows))
    return scored ? [{ occasion, line, scored, byNumbers: false }] : []
  })
  const unwritten = sound.filter((sitting) => !isWritten(sitting))
  const matches = matchesAmong(unwritten, job)
  const plays = matches.flatMap((rows) => draft.at(at(rows, 0).line, () => playOf(rows)) ?? [])
  return { plays, written }
}

function playOf(rows: ReadRow[]): SheetPlay {
  const { occasion, line } = at(rows, 0)
  checkOpponents(rows)
  const time = rows.reduce((first, row) => Math.min(first, row.occasion.time ?? 0), Infinity)
  const winners = rows.flatMap((row) => row.winners)
  return {
    occasion: { ...occasion, time },
    line,
    finishes: withWinners(rows, winners, occasion.game),
    isCounted: rows.some(({ isCounted }) => isCounted),
    isCoOperative: rows.some(({ isCoOperative }) => isCoOperative),
    lowestWins: rows.some(({ lowestWins }) => lowestWins),
  }
}

/** Rows that name an opponent are one match only if each names the other. */
function checkOpponents(rows: ReadRow[]): void {
  const names = rows.map(({ name }) => nameKey(name))
  const stray = rows.find(
    ({ opponent, team }) =>
      opponent !== '' && team === '' && (rows.length > 2 || !names.includes(nameKey(opponent))),
  )
  if (!stray) return
  const fix = 'Give each match one row, under Player 1, Player 2 and Winner.'
  refuse(
    'grouping',
    `It is not clear which rows are ${stray.name} against ${stray.opponent}. ${fix}`,
  )
}

/** Also notes the rows that are adjustments or check-ins. */
function playerRows(job: SheetJob): ReadRow[] {
  const { columns, rows, choices, occasions, draft } = job
  const scores = rows.map((row) => cellAt(row, columns.of('score')))
  const readNumber = numberReader(scores, columns.table.separator, columns.has('kind') ? '.' : null)
  const [kindOf, placeOf, outcomeOf] = [
    remembered(readKind),
    remembered(readPlace),
    remembered(readMark),
  ]
  const teamOf = remembered(nameKey)
  const opponents = columns.table.headers.findIndex((header) =>
    /^opponent(?: name)?$/i.test(header),
  )
  const found: ReadRow[] = []
  const sources: Row[] = []

  for (const row of rows) {
    const { line } = row
    const problemsBefore = draft.reading.problems.length
    const text = (role: ColumnRole): string => columns.text(row, role)
    const read = <T>(role: ColumnRole, reader: (cell: Cell) => T): T | null => {
      const cell = cellAt(row, columns.of(role))
      return cell === '' ? null : (draft.at(line, () => reader(cell)) ?? null)
    }

    const kind = read('kind', kindOf)
    if (kind === 'points' || kind === 'check-in') {
      draft.at(line, () => noteEntry(job, row, kind, readNumber))
      continue
    }
    const winners = winnersOn(columns, row)
    if (
      columns.name(row) + text('score') + text('place') + text('outcome') + winners.join() ===
      ''
    ) {
      occasions.pass(row)
      continue
    }
    const occasion = occasions.of(row)
    const isCounted = choices.numbers === 'places' && kind === null && text('place') === ''
    const isEmptyTeam = kind !== null && columns.name(row) === '' && text('team-name') !== ''
    const cells = {
      name: isEmptyTeam ? '' : (draft.at(line, () => draft.names.of(columns.name(row))) ?? ''),
      team: teamOf(text('team')),
      score: isCounted ? null : read('score', (cell) => checkedScore(readNumber(cell))),
      place: read(isCounted ? 'score' : 'place', placeOf),
      outcome: read('outcome', outcomeOf),
      ...readDetails(read),
    }
    if (!occasion) continue
    found.push({
      ...cells,
      kind,
      occasion,
      line,
      game: text('game') || occasion.game,
      index: found.length,
      namesGame: text('game') !== '',
      isSound: draft.reading.problems.length === problemsBefore,
      isCounted,
      isCoOperative: columns.isCoOperative(row),
      opponent: textAt(row, opponents),
      winners,
      isAfterGap: false,
    })
    sources.push(row)
  }
  gapsAbove(sources).forEach((hasGap, index) => {
    at(found, index).isAfterGap = hasGap
  })
  return found
}

function noteEntry(
  { columns, dates, draft }: SheetJob,
  row: Row,
  kind: 'points' | 'check-in',
  readNumber: (cell: Cell) => number | null,
): void {
  if (columns.text(row, 'date') === '') refuse('blank', 'The date is missing.')
  const { date } = dates.read(cellAt(row, columns.of('date')))
  const player = draft.names.of(columns.name(row))
  if (kind === 'check-in') {
    draft.reading.visits.push({ date, player })
    return
  }
  const score = readNumber(cellAt(row, columns.of('score')))
  if (score === null) refuse('blank', 'Give the points in the score column.')
  const season = columns.text(row, 'season')
  draft.reading.adjustments.push({
    date,
    player,
    points: parseOrRefuse(pointsSchema, score, 'The number of points'),
    reason: parseOrRefuse(REASON, columns.text(row, 'reason'), 'The reason'),
    season: season === '' ? null : parseOrRefuse(SEASON, season, 'The season'),
  })
}
