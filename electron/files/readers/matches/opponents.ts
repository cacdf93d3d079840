import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Finish } from './rank-play'
import type { SheetPlay } from '../sheet-job'

/** Rows that name an opponent are one match only if each names the other. */
export function checkOpponents(rows: (Finish & { opponent: string })[]): void {
  const names = rows.map(({ name }) => nameKey(name))
  const stray = rows.find(
    ({ opponent, team }) =>
      opponent !== '' && team === '' && (rows.length > 2 || !names.includes(nameKey(opponent))),
  )
  if (!stray) return
  const fix = 'Give each match one row, under Player 1, Player 2 and Winner.'
  refuse(
    'grouping',
    `It is not clear which rows are ${stray.name} against ${stray.opponent}. ${fix}`,
  )
}

/** A sheet that speaks of opponents may tell each match once from each side. Will `refuse` that. */
export function mirrorChecker(): (play: SheetPlay) => void {
  const lines = new Map<string, number>()
  return ({ line, occasion: { date, game }, finishes }) => {
    const view = finishes.map(({ name, score, place, outcome }) => [name, score, place, outcome])
    const other = lines.get(JSON.stringify([date, game, view.toReversed()]))
    lines.set(JSON.stringify([date, game, view]), line)
    if (other === undefined) return
    const fix = 'Keep one row for each match, or head the columns Player 1 and Player 2.'
    refuse('grouping', `This may be the match on line ${other}, seen from the other side. ${fix}`)
  }
}
