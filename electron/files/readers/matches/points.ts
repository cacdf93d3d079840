import { lineOfText } from '@shared/base/fields'
import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { shortened } from '@shared/base/text'
import { pointsSchema } from '@shared/ranking/rule-set'
import { cellAt, type Row } from '../../sheets/grid'
import { Finishes } from './finishes'
import type { Unfolded } from '../layouts/long-form'
import { didNotFinish } from '../result-cells'
import type { SheetJob } from '../sheet-job'

const REASON = lineOfText('The reason')
const SEASON = lineOfText('The season’s name')
/** It is the same for every file, so that an evening is known again. */
const LEAGUE_POINTS = 'League points'

/** Takes each entry for an evening's league points, which belong to no match. */
export function noteLeaguePoints(unfolded: Unfolded[], job: SheetJob): void {
  const { columns, occasions, draft } = job
  const { readScore } = new Finishes(job, unfolded)
  for (const { row, entries } of unfolded) {
    const { date } = occasions.pass(row)
    if (!date) continue
    const game = columns.text(row, 'game')
    const reason = game ? shortened(`${LEAGUE_POINTS}: ${game}`) : LEAGUE_POINTS
    for (const { line, name: player, score } of entries) {
      draft.at(line, () => {
        const points = checkedPoints(didNotFinish(score) ? 0 : readScore(score))
        draft.reading.adjustments.push({ date, player, points, reason, season: null })
      })
    }
  }
}

/** A row of our own export that is an adjustment or a check-in. May `refuse`. */
export function noteWritten(
  row: Row,
  kind: 'points' | 'check-in',
  { columns, dates, draft }: SheetJob,
  { readScore }: Finishes,
): void {
  if (columns.text(row, 'date') === '') refuse('blank', 'The date is missing.')
  const { date } = dates.read(cellAt(row, columns.of('date')))
  const player = draft.names.of(columns.name(row))
  if (kind === 'check-in') {
    draft.reading.visits.push({ date, player })
    return
  }
  const season = columns.text(row, 'season')
  draft.reading.adjustments.push({
    date,
    player,
    points: checkedPoints(readScore(cellAt(row, columns.of('score')))),
    reason: parseOrRefuse(REASON, columns.text(row, 'reason'), 'The reason'),
    season: season === '' ? null : parseOrRefuse(SEASON, season, 'The season'),
  })
}

function checkedPoints(points: number | null): number {
  if (points === null) refuse('blank', 'Give the points in the score column.')
  return parseOrRefuse(pointsSchema, points, 'The number of points')
}
