import { hasWon } from '@shared/engine/result'
import { withPlayers, type Named, type Scored } from '@shared/league/ledger'
import { scoreSheet, sheetOf } from '@shared/league/score-sheet'
import type { ResultRecord } from '@shared/protocol/results'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import type { LiveSheet } from '@shared/score-sheets/live-sheet'
import { finishedSheet } from '@shared/score-sheets/reading'
import { asTyped } from '@shared/score-sheets/reopening'
import { useLastChange } from '@renderer/features/history/last-change'
import { outcomeOf, titled } from '@renderer/features/history/result-wording'
import { request } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { isSame } from './changes'
import type { SheetInHand } from './in-hand'
import type { LineUp } from './line-up'
import { isSittingOpen } from './open-sheets'

interface Circumstances {
  /** When tonight's latest result was played, as the sheet was opened. */
  since: number
  /** The table that it was opened from, which may have carried on with a sheet of no table. */
  from: string | null
}

/** Empty for tonight. One that was begun on an earlier evening was played then. */
export function dateOf({ evening }: OpenSheet, { date }: LiveSheet): string {
  return date || (evening === useRoom().evening?.date ? '' : evening)
}

/** An undo opens the sheet again, or puts its report back among those waiting. May `refuse`. */
export async function saveResult(
  { view, sheet: live, lineUp }: SheetInHand,
  { since, from }: Circumstances,
): Promise<void> {
  const { id: sheetId, reportId, sittingId } = view.value
  const sheet = finishedSheet(live.value)
  const scored = scoreSheet(sheet)
  const reply = await request('result.enter', {
    sheet,
    sheetId,
    date: dateOf(view.value, live.value) || undefined,
    heat: lineUp?.ref,
    // Scores must still be saved for a table that has been drawn again meanwhile.
    sittingId: (reportId ? sittingId : [sittingId, from].find(isSittingOpen)) ?? undefined,
    reportId: reportId ?? undefined,
    since,
  })
  const text = `Saved: ${summaryOf(scored, lineUp)}.`
  useLastChange().announce({ ...reply, text, keepsSheet: !reportId })
}

/** The sheet that a correction starts from. */
export function uncorrected(result: ResultRecord): LiveSheet {
  const typed = { ...result, sides: result.typedSides ?? result.sides }
  const sheet = sheetOf(withPlayers(typed, ({ name }: Named) => name))
  return { ...asTyped(sheet, result.kind), date: result.date }
}

/** May `refuse`. */
export async function saveCorrection(
  { sheet: live, lineUp }: SheetInHand,
  result: ResultRecord,
  reason: string,
): Promise<void> {
  const sheet = finishedSheet(live.value)
  const scored = scoreSheet(sheet)
  // A dealt result holds more than a sheet can, which a change of date alone must not flatten.
  const rewritten = result.kind === 'unranked' || !isSame(sheet, finishedSheet(uncorrected(result)))
  const reply = await request('result.correct', {
    resultId: result.id,
    version: result.version,
    sheet: rewritten ? sheet : undefined,
    date: live.value.date || useRoom().evening?.date,
    reason: reason.trim() || undefined,
  })
  useLastChange().announce({ ...reply, text: `Corrected: ${summaryOf(scored, lineUp)}.` })
}

/** A heat goes by its title, and a team in it by the team's name. */
function summaryOf(scored: Scored, lineUp?: LineUp): string {
  const entrantOf = (player: string): string =>
    lineUp?.sides.find(({ players }) => players.includes(player))?.name ?? player
  const sides = scored.sides.map((side) => {
    const names = new Set(side.players.map(({ who }) => entrantOf(who)))
    return { ...side, players: [...names].map((who) => ({ who, rated: true })) }
  })
  const isTie = lineUp && sides.length > 1 && sides.every(hasWon)
  const outcome = isTie ? 'a tie' : outcomeOf({ ...scored, sides }, String)
  return `${lineUp?.title ?? titled(scored)}, ${outcome}`
}
