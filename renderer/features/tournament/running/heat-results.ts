import type { ResultRecord } from '@shared/protocol/results'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import type { Entrant } from '@shared/tournament/tournament'
import { isolated } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { lineUpOf } from '@renderer/features/score-sheet/line-up'
import { useLastChange } from '@renderer/features/history/last-change'
import { plainWin, seriesWin } from './one-press'
import { useRunning } from './running'

/** A heat of two, with no scores. If it has a result already, this corrects it. */
export async function declareWinner(
  view: TournamentView,
  heat: HeatView,
  winner: Entrant,
  gamesLost = 0,
): Promise<void> {
  const running = useRunning()
  const lineUp = lineUpOf(view, heat)
  running.typed = ''
  running.closeDialog()
  const before = heat.status === 'done' ? await resultOf(heat) : undefined
  if (before === null) return
  const win = heat.bestOf
    ? await seriesWin(lineUp, winner, { bestOf: heat.bestOf, gamesLost })
    : plainWin(lineUp, winner)
  if (!win) return
  const { sheet, sheetId, words } = win
  const reply = before
    ? await send('result.correct', { resultId: before.id, version: before.version, sheet })
    : await send('result.enter', { sheet, sheetId, heat: lineUp.ref })
  if (!reply) return
  const outcome = `${heat.title}, ${words} by ${isolated(running.nameOf(winner))}.`
  const text = `${before ? 'Corrected' : 'Saved'}: ${outcome}`
  useLastChange().announce({ ...reply, text })
}

export async function correct(heat: HeatView): Promise<void> {
  const correcting = await resultOf(heat)
  if (correcting) useRunning().dialog = { kind: 'sheet', heat, correcting }
}

export async function makeVoid(heat: HeatView): Promise<void> {
  const result = await resultOf(heat)
  const reply =
    result && (await send('result.void', { resultId: result.id, version: result.version }))
  if (!reply) return
  const text = `Voided: ${heat.title}.`
  useLastChange().announce({ change: reply.change, text })
}

async function resultOf({ resultId }: HeatView): Promise<ResultRecord | null> {
  const reply = resultId === null ? undefined : await send('result.find', { resultId })
  if (reply?.result === null) useNotices().show('That result is void. Look at the heat again.')
  return reply?.result ?? null
}
