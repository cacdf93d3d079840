import { refuse } from '../base/refusal'
import type { Sheet } from '../score-sheets/figures'
import type { BestOf } from '../score-sheets/form'
import { endByScores, endFor, seriesOf, type SeriesFigures } from '../score-sheets/series'
import type { Scored } from './ledger'

/*
 * The score of a side in a series is its games won, so its result is never one that the lowest wins,
 * whichever way each game went.
 */

export function isSeries({ form }: Pick<Scored, 'form'>): boolean {
  return form?.bestOf !== undefined
}

/** Zero for a result that is no series. */
export function gamesDrawn({ form, sides }: Pick<Scored<unknown>, 'form' | 'sides'>): number {
  return form?.bestOf ? seriesOf(form.bestOf, sides).drawn : 0
}

/** May `refuse`. */
export function checkSeries(bestOf: BestOf, { decidedBy, lines }: Sheet): void {
  if (lines.length !== 2 || decidedBy.startsWith('group')) {
    refuse('sheet', 'A series is between two players or two teams.')
  }
  const { games, won, drawn, needed } = seriesOf(bestOf, lines, decidedBy)
  const isBegun = (game: number): boolean =>
    lines.some((line) => (line.rounds?.[game] ?? line.games?.[game] ?? null) !== null)
  const open = games.findIndex((end, game) => end === null && game < needed && isBegun(game))
  if (open >= 0) refuse('sheet', `Give both scores for game ${open + 1}, or say who won it.`)
  if (won[0] + won[1] + drawn === 0) refuse('sheet', 'Say how the first game went.')
}

/** What a result keeps of each side, besides its scores. */
export function gamesPlayed(bestOf: BestOf, { decidedBy, lines }: Sheet): SeriesFigures[] {
  const { games } = seriesOf(bestOf, lines, decidedBy)
  return lines.map(({ awarded }, side) => ({
    ...(games.some(Boolean) && { games: games.map((end) => endFor(side, end)) }),
    ...(awarded && { awarded }),
  }))
}

/** `sheet` has the result's scores. It is told who won a game only where they do not say. */
export function withGamesOf(bestOf: BestOf, { sides }: Scored, sheet: Sheet): Sheet {
  const { games } = seriesOf(bestOf, sides)
  const isHighest = seriesOf(bestOf, sides, 'highest').games.join() === games.join()
  const decidedBy = isHighest ? 'highest' : 'lowest'
  const told = games.map((end, game) => (endByScores(game, sides, decidedBy) === end ? null : end))
  const lines = sheet.lines.map(({ players, name, rounds }, side) => {
    const { awarded } = sides[side] ?? {}
    return { players, name, rounds, awarded, games: told.map((end) => endFor(side, end)) }
  })
  return { ...sheet, decidedBy, lines }
}
