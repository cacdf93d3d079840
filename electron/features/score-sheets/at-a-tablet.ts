import { refuse } from '@shared/base/refusal'
import type { OpenSheet, SheetSubject, TableReport } from '@shared/protocol/score-sheets'
import type { Report, ReportingTable } from '../reports'
import { tableOf } from './handing-in'
import type { SheetNeeds } from './needs'
import { ofReport, openSheet } from './opening'

/** The report that a table's tablet speaks of: one to put right, or else one that waits, or else this game's. */
export function reportAt(needs: SheetNeeds, tableId: number | null): Report | undefined {
  const table = tableAt(needs, tableId)
  const reports = table ? needs.room().reportsAt(table) : []
  return (
    reports.findLast(isRejected) ??
    reports.findLast(({ waiting }) => waiting) ??
    reports.findLast(({ sittingId }) => sittingId === table?.sittingId)
  )
}

export function rejectedAt(needs: SheetNeeds, tableId: number | null): Report | undefined {
  const report = reportAt(needs, tableId)
  return report && isRejected(report) ? report : undefined
}

export function tableReport(
  report: Report | undefined,
  sheets: () => OpenSheet[],
): TableReport | null {
  const submissions = report?.accounts.flatMap((account) =>
    account.submissions.map(({ id, reporterId }) => ({ id, reporterId, account })),
  )
  const own = submissions?.find(({ reporterId }) => reporterId === null) ?? submissions?.[0]
  if (!report || !own) return null
  const { row, settlement } = report
  const about = { reportId: row.id, submissionId: own.id, copy: null }
  if (settlement) {
    const verdict = settlement.gist === own.account.gist ? 'confirmed' : 'corrected'
    return { ...about, verdict, result: settlement.result }
  }
  const { result } = own.account
  if (!row.rejected) return { ...about, verdict: 'waiting', result }
  const copy = sheets().find(({ reportId }) => reportId === row.id) ?? null
  return { ...about, verdict: 'rejected', result, copy }
}

/** Its table's sheet, or a copy of a rejected report. That the subject is its own has been checked. */
export function openAtTablet(
  needs: SheetNeeds,
  tableId: number | null,
  subject: SheetSubject,
): string {
  const { store, world } = needs
  const rejected = rejectedAt(needs, tableId)
  if (rejected && subject.kind === 'report') {
    const begun = store.scoreSheets
      .open()
      .find(({ reportId, guestId }) => reportId === rejected.row.id && !guestId)
    const { submissionId } = subject
    return begun?.id ?? ofReport(needs, rejected, { submissionId, guestId: null }, world.newId())
  }
  const table = tableAt(needs, tableId)
  if (!table || needs.room().nextTurn(table) === null) {
    refuse('stale', 'This table has no game to score just now. Ask the staff.')
  }
  return openSheet(needs, subject, world.newId())
}

function tableAt({ store, room }: SheetNeeds, tableId: number | null): ReportingTable | undefined {
  const sitting = tableId === null ? undefined : store.sittings.at(tableId)
  // A match that is being dealt has nothing to report, and its moves should not cost a look at the room.
  if (!sitting || (sitting.matchId && !sitting.finished)) return undefined
  return tableOf(room(), { sittingId: sitting.id, heat: sitting.heat })
}

function isRejected({ row }: Report): boolean {
  return row.rejected && row.resultId === null
}
