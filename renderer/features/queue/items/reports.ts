import { listed } from '@shared/base/text'
import type { WaitingReport } from '@shared/protocol/reports'
import { inOneLine } from '@renderer/features/history/one-line'
import { useReports } from '@renderer/features/reports/reports'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'

export function reports(): QueueItem[] {
  const waiting = useRoom().reports
  return waiting.map((report) => reportItem(report, waiting.length))
}

function reportItem(report: WaitingReport, waiting: number): QueueItem {
  const reporting = useReports()
  const title = isolated(report.title)
  const [account, ...differing] = report.accounts
  const common = {
    // Other scores are another item, so that none is confirmed unseen.
    id: `report ${report.id} ${report.accounts.map(({ result }) => inOneLine(result)).join()}`,
    inPlace: { label: waiting > 1 ? 'See results' : 'See result', act: reporting.openList },
    needs: 'report.confirm' as const,
  }
  if (!account || differing.length > 0) {
    return {
      ...common,
      text: `${title}: the reports differ.`,
      brief: `differing reports from ${title}`,
      action: { label: 'Compare them', act: reporting.openList },
    }
  }
  const from = listed(account.by.map(isolated))
  return {
    ...common,
    text: `${title} reports ${isolated(account.result.title)}.`,
    detail: `${inOneLine(account.result)}. From ${from}.`,
    brief: `a result from ${title} to confirm`,
    action: { label: 'Confirm', act: () => reporting.confirm(report, account) },
    others: [
      ...(waiting > 1 ? [{ label: `See all ${waiting}`, act: reporting.openList }] : []),
      { label: 'Correct', act: () => reporting.correct(report, account) },
      { label: 'Reject', act: () => reporting.reject(report) },
    ],
  }
}
