import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { listed } from '@shared/base/text'
import type { WaitingReport } from '@shared/protocol/reports'
import { useLastChange } from '@renderer/features/history/last-change'
import type { Opening } from '@renderer/features/score-sheet/opening'
import { send } from '@renderer/link/commands'
import { isolated } from '@renderer/ui/wording'

type Account = WaitingReport['accounts'][number]

/** What the referee does with the results that phones and tablets have reported. */
export const useReports = defineStore('reports', () => {
  const listOpen = ref(false)
  const correcting = shallowRef<{ title: string; opening: Opening } | null>(null)

  function openList(): void {
    listOpen.value = true
  }

  async function confirm({ id: reportId, title }: WaitingReport, account: Account): Promise<void> {
    const reply = await send('report.confirm', { reportId, submissionId: account.submissionId })
    const winners = account.result.sides.filter(({ won }) => won).flatMap(({ names }) => names)
    const outcome = winners.length > 0 ? `won by ${listed(winners.map(isolated))}` : 'lost by all'
    if (reply) useLastChange().announce({ ...reply, text: `Saved: ${title}, ${outcome}.` })
  }

  async function reject({ id: reportId, title }: WaitingReport): Promise<void> {
    const setRejected = async (rejected: boolean): Promise<boolean> =>
      (await send(rejected ? 'report.reject' : 'report.restore', { reportId })) !== undefined
    if (!(await setRejected(true))) return
    useLastChange().offer({ text: `Sent back: ${title}.`, reverse: setRejected })
  }

  function correct({ id: reportId, title }: WaitingReport, { submissionId }: Account): void {
    correcting.value = { title, opening: { kind: 'report', reportId, submissionId } }
  }

  return { listOpen, correcting, openList, confirm, reject, correct }
})
