import { refuse } from '@shared/base/refusal'
import type { Context, HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { enterResult, logged } from '../results'
import type { Report } from './report'
import type { Room } from './room'

interface Needs extends Basics {
  room: () => Room
}

export const reportCommands: HandlersOf<Needs, 'report'> = {
  'report.confirm': (context, { reportId, submissionId }) =>
    logged(context, (now) => {
      const report = waitingReport(context, reportId)
      const submission =
        report.submissions.find(({ id }) => id === submissionId) ??
        refuse('stale', `${report.table.title} has changed its report. Look at it again.`)
      const heat = report.table.heat ?? undefined
      const sittingId = report.sittingId ?? undefined
      return enterResult(
        context,
        { sheet: report.sheetOf(submission), heat, sittingId, reportId },
        now,
      )
    }),

  'report.reject'(context, { reportId }) {
    context.store.reports.setRejected(waitingReport(context, reportId).row.id, true)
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

function waitingReport({ room }: Context<Needs>, reportId: string): Report {
  return (
    room().reports.find((report) => report.row.id === reportId && report.waiting) ??
    refuse('stale', 'That report is no longer waiting.')
  )
}
