import { listed } from '@shared/base/text'
import { askFirst, type Context } from '../../server/pages'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'

/** For a change to these tables after which their players' reports could not be confirmed. */
export function askToDropReports(context: Context<Basics>, sittings: SeatedSitting[]): void {
  const { reports, tables } = context.store
  const names = sittings
    .filter(({ id }) => reports.isWaitingFrom(id))
    .map(({ tableId }) => tables.nameOf(tableId))
  if (names.length === 0) return
  const warning = `A result from ${listed(names)} is waiting. Confirm it first, or it will be lost.`
  askFirst(context, 'confirm-drop-report', warning)
}
