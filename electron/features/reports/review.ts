import { gameKey } from '@shared/games/titles'
import { saveIfPossible } from '../../platform/faults'
import type { StoredReport } from '../../store/reports'
import type { Store } from '../../store/store'
import { playersOn, Report } from './report'
import type { ReportingTable } from './tables'

export interface Review {
  left: Report[]
  /** The results that were entered at the laptop, by the id of the report that each settles. */
  settled: Map<string, string>
  gone: StoredReport[]
}

/** Follows whatever has happened to the reports' tables. */
export function reviewReports(
  store: Store,
  rows: StoredReport[],
  tables: ReportingTable[],
): Review {
  const byKey = new Map(tables.map((table) => [table.key, table]))
  const reports = rows.flatMap((row) => {
    const table = byKey.get(row.tableKey)
    return table && !row.voided ? new Report(store, row, table) : []
  })
  const settled = settle(reports)
  const left = reports.filter((report) => report.row.resultId !== null || report.stands)
  const kept = new Set(left.map(({ row }) => row))
  return { left, settled, gone: rows.filter((row) => !kept.has(row)) }
}

/** If this is not saved, the next review comes to the same end. */
export function saveReview(store: Store, { settled, gone }: Review): void {
  const save = (): void => {
    for (const [id, resultId] of settled) store.reports.settle(id, resultId)
    for (const { id } of gone) store.reports.delete(id)
  }
  if (settled.size + gone.length > 0) saveIfPossible(() => store.transaction(save))
}

/**
 * Gives each result that was entered at the laptop to one report of its table: one that waits before
 * one that was rejected, and one for the same game before any other.
 */
function settle(reports: Report[]): Map<string, string> {
  const taken = new Set(reports.map(({ row }) => row.resultId))
  const settled = new Map<string, string>()
  const inTurn = reports.toSorted((a, b) => Number(b.waiting) - Number(a.waiting))
  for (const anyGame of [false, true]) {
    for (const report of inTurn) {
      const sheet = report.row.resultId === null ? report.submissions[0]?.sheet : undefined
      if (!sheet) continue
      const result = report.table
        .resultsSince(report.row.since, report.sittingId, playersOn(sheet))
        .find(
          ({ id, game }) => !taken.has(id) && (anyGame || gameKey(game) === gameKey(sheet.game)),
        )
      if (!result) continue
      taken.add(result.id)
      settled.set(report.row.id, result.id)
      report.row.resultId = result.id
    }
  }
  return settled
}
