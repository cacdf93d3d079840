import { refuse } from '@shared/engine/refusal'
import { logged } from '../change-log'
import type { Slip } from '../phones/night/slips'
import type { Context, HandlersOf } from './handler'
import { enterResult } from './results'

export const slipCommands: HandlersOf<'slip'> = {
  'slip.confirm': (context, { slipId, reportId }) =>
    logged(context, (now) => {
      const slip = waitingSlip(context, slipId)
      const report =
        slip.reports.find(({ id }) => id === reportId) ??
        refuse('stale', `${slip.station.title} has changed its report. Look at it again.`)
      const heat = slip.station.heat ?? undefined
      return enterResult(context, { sheet: slip.sheetOf(report), heat, slipId }, now)
    }),

  'slip.reject'(context, { slipId }) {
    context.store.slips.setRejected(waitingSlip(context, slipId).row.id, true)
    context.publish('slips')
    return null
  },

  'slip.restore'(context, { slipId }) {
    const isAsRejected = context.floor.scene.slips.some(
      ({ row }) => row.id === slipId && row.rejected && row.resultId === null,
    )
    if (!isAsRejected) refuse('stale', 'That table has moved on, so its report cannot come back.')
    context.store.slips.setRejected(slipId, false)
    context.publish('slips')
    return null
  },
}

function waitingSlip({ floor }: Context, slipId: string): Slip {
  return (
    floor.scene.slips.find((slip) => slip.row.id === slipId && slip.waiting) ??
    refuse('stale', 'That report is no longer waiting.')
  )
}
