import { listed } from '@shared/base/text'
import { askFirst, type Context } from '../../server/pages'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'

/** For a change to these tables after which their players could not hand in a game, or have it confirmed. */
export function askToDropReports(context: Context<Basics>, sittings: SeatedSitting[]): void {
  const { reports, scoreSheets, tables } = context.store
  const namesOf = (test: (sittingId: string) => boolean): string =>
    listed(sittings.filter(({ id }) => test(id)).map(({ tableId }) => tables.nameOf(tableId)))
  const reported = namesOf((id) => reports.isWaitingFrom(id))
  if (reported) {
    const warning = `A result from ${reported} is waiting. Confirm it first, or it will be lost.`
    askFirst(context, 'confirm-drop-report', warning)
  }
  const scoring = namesOf((id) => scoreSheets.isBegunAt(id))
  if (scoring) {
    const warning = `Scores are being kept at ${scoring}. None will be lost, but only you will be able to save them.`
    askFirst(context, 'confirm-interrupt', warning)
  }
}
