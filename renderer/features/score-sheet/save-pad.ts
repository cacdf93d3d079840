import { hasWon } from '@shared/engine/result'
import type { Scored } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import type { ResultRecord } from '@shared/protocol/results'
import { useRoom } from '@renderer/link/room'
import { request } from '@renderer/link/commands'
import { outcomeOf, titled } from '@renderer/features/history/result-wording'
import { useLastChange } from '@renderer/features/history/last-change'
import type { LineUp } from './line-up'
import type { OpenPad } from './open-pad'
import { padOf } from './pad'
import { sheetFrom } from './pad-sheet'

/** Gives the game. An undo puts the pad back among the drafts, or its report among those waiting. May `refuse`. */
export async function saveResult(open: OpenPad): Promise<string> {
  const { pad, lineUp, reportId, sittingId, since, keep, forget } = open
  const sheet = sheetFrom(pad.value)
  const scored = scoreSheet(sheet)
  const date = pad.value.date || undefined
  const { change } = await request('result.enter', {
    sheet,
    date,
    heat: lineUp?.ref,
    sittingId: sittingId(),
    reportId,
    since,
  })
  forget()
  useLastChange().announce({
    change,
    text: `Saved: ${summaryOf(scored, lineUp)}.`,
    pad: reportId ? undefined : { keep, forget },
  })
  return scored.game
}

/** Gives the game. May `refuse`. */
export async function saveCorrection(
  { pad, lineUp, forget }: OpenPad,
  result: ResultRecord,
  reason: string,
): Promise<string> {
  const room = useRoom()
  const sheet = sheetFrom(pad.value)
  const scored = scoreSheet(sheet)
  // A dealt result holds more than a sheet can, which a change of date alone must not flatten.
  const rewritten =
    result.kind === 'unranked' || JSON.stringify(sheet) !== JSON.stringify(sheetFrom(padOf(result)))
  const { change } = await request('result.correct', {
    resultId: result.id,
    version: result.version,
    sheet: rewritten ? sheet : undefined,
    date: pad.value.date || room.evening?.date,
    reason: reason.trim() || undefined,
  })
  forget()
  const text = `Corrected: ${summaryOf(scored, lineUp)}.`
  useLastChange().announce({ change, text })
  return scored.game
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
