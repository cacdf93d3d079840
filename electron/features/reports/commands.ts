import { refuse } from '@shared/base/refusal'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { enterResult, logged } from '../results'
import type { Room } from './room'

interface Needs extends Basics {
  room: () => Room
}

export const reportCommands: HandlersOf<Needs, 'report'> = {
  'report.confirm': (context, { reportId, submissionId }) =>
    logged(context, (now) => {
      const report = context.room().waitingReport(reportId)
      const submission = report.submission(submissionId)
      const heat = report.table.heat ?? undefined
      const sittingId = report.sittingId ?? undefined
      return enterResult(
        context,
        { sheet: report.sheetOf(submission), heat, sittingId, reportId },
        now,
      )
    }),

  'report.reject'(context, { reportId }) {
    context.store.reports.setRejected(context.room().waitingReport(reportId).row.id, true)
    return null
  },

  'report.restore'(context, { reportId }) {
    const isAsRejected = context
      .room()
      .reports.some(({ row }) => row.id === reportId && row.rejected && row.resultId === null)
    if (!isAsRejected) refuse('stale', 'That table has moved on, so its report cannot come back.')
    context.store.reports.setRejected(reportId, false)
    return null
  },
}
