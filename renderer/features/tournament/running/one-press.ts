import type { Sheet } from '@shared/score-sheets/figures'
import { seriesForm, type BestOf } from '@shared/score-sheets/form'
import { AWARDED, cellOf, linesOf } from '@shared/score-sheets/live-sheet'
import { endFor, gamesToWin, type GameEnd } from '@shared/score-sheets/series'
import type { Entrant } from '@shared/tournament/tournament'
import { sideOn, type LineUp } from '@renderer/features/score-sheet/line-up'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'

/** The result that one press on a heat of two stands for. */
interface Win {
  sheet: Sheet
  /** The open sheet that it takes the place of. */
  sheetId?: string
  /** "won 2–1". */
  words: string
}

export function plainWin({ game, sides }: LineUp, winner: Entrant): Win {
  const lines = sides.map(({ entrant, players }) => ({
    players,
    place: entrant === winner ? 1 : 2,
  }))
  return { sheet: { game, decidedBy: 'places', lines }, words: 'won' }
}

/** `gamesLost` includes any that the loser has been awarded, which the heat's sheet knows of. */
export async function seriesWin(
  lineUp: LineUp,
  winner: Entrant,
  { bestOf, gamesLost }: { bestOf: BestOf; gamesLost: number },
): Promise<Win | null> {
  const reply = await send('sheet.open', { subject: { kind: 'heat', ...lineUp.ref } })
  if (!reply) return null
  const open = useRoom().scoreSheets.find(({ id }) => id === reply.sheetId)?.sheet
  const loser = open && linesOf(open).find((line) => sideOn(lineUp, line)?.entrant !== winner)
  const awarded = open && loser ? Number(cellOf(open, loser.key, AWARDED)) : 0
  const [won, lost] = [gamesToWin(bestOf), Math.max(gamesLost, awarded)]
  if (lost >= won) {
    useNotices().show('A ruling has given that series to the other side. Press Enter result.')
    return null
  }
  const games = [...Array<GameEnd>(lost - awarded).fill('lost'), ...Array<GameEnd>(won).fill('won')]
  const lines = lineUp.sides.map(({ entrant, players }) => ({
    players,
    games: games.map((end) => endFor(entrant === winner ? 0 : 1, end)),
  }))
  return {
    sheet: { game: lineUp.game, decidedBy: 'highest', form: seriesForm(bestOf), lines },
    sheetId: reply.sheetId,
    words: `won ${won}–${lost}`,
  }
}
