import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { BoardResult } from '@shared/protocol/board'
import type { WaitingSlip } from '@shared/protocol/slips'
import { useRoom } from '@renderer/link/room'
import { figure, isolated, listed, ordinal } from '@renderer/ui/wording'
import { send } from '../commands'
import { useLastChange } from '../score-pad/last-change'
import { lineUpOf, type LineUp } from '../score-pad/line-up'
import type { Reported } from '../score-pad/open-pad'

type Account = WaitingSlip['accounts'][number]

/** "1st Amara 10, 2nd Ben 7". */
export function inOneLine({ sides }: BoardResult): string {
  const parts = sides.map(({ place, won, names, score }) => [
    place ? ordinal(place) : won ? 'Won:' : 'Lost:',
    listed(names.map(isolated)),
    ...(score === null ? [] : [figure(score)]),
  ])
  return parts.map((words) => words.join(' ')).join(', ')
}

/** What the referee does with the results that phones have reported. */
export const useReports = defineStore('reports', () => {
  const room = useRoom()
  const listOpen = ref(false)
  const correcting = shallowRef<{ title: string; reported: Reported; lineUp?: LineUp } | null>(null)

  function openList(): void {
    listOpen.value = true
  }

  async function confirm({ id: slipId, title }: WaitingSlip, account: Account): Promise<void> {
    const reply = await send('slip.confirm', { slipId, reportId: account.reportId })
    const winners = account.result.sides.filter(({ won }) => won).flatMap(({ names }) => names)
    const outcome = winners.length > 0 ? `won by ${listed(winners.map(isolated))}` : 'lost by all'
    if (reply) useLastChange().announce({ ...reply, text: `Saved: ${title}, ${outcome}.` })
  }

  async function reject({ id: slipId, title }: WaitingSlip): Promise<void> {
    const setRejected = async (rejected: boolean): Promise<boolean> =>
      (await send(rejected ? 'slip.reject' : 'slip.restore', { slipId })) !== undefined
    if (!(await setRejected(true))) return
    useLastChange().offer({ text: `Sent back: ${title}.`, reverse: setRejected })
  }

  function correct({ id: slipId, title, heat }: WaitingSlip, { sheet }: Account): void {
    const { tournament } = room
    const view = tournament?.heats.find(({ id }) => id === heat?.heat)
    const lineUp = tournament && view ? lineUpOf(tournament, view) : undefined
    correcting.value = { title, reported: { slipId, sheet }, lineUp }
  }

  return { listOpen, correcting, openList, confirm, reject, correct }
})
