import { rankOf } from '../engine/result'
import { titleOf } from '../games/titles'
import { bestFirst, type Board } from '../score-sheets/board'
import { sideNames, type Scored } from './ledger'
import { gamesDrawn } from './series-result'

/** The board of a game that has been handed in or saved. */
export function resultBoard(
  { game, kind, lowestWins, form, sides }: Scored,
  stage: 'waiting' | 'final',
  nameOf: (who: string) => string,
): Board {
  const isCoOperative = kind === 'co-operative'
  const round = Math.max(0, ...sides.map(({ games, rounds = games }) => rounds?.length ?? 0))
  return {
    game: titleOf(game),
    stage,
    round: round || null,
    rounds: form?.rounds ?? null,
    target: form?.target ?? null,
    series: form?.bestOf ? { bestOf: form.bestOf, drawn: gamesDrawn({ form, sides }) } : null,
    lowestWins,
    outcome: isCoOperative ? (sides[0]?.outcome ?? null) : null,
    placedAfter: null,
    lines: bestFirst(
      sides.map((side) => ({
        names: sideNames(side, nameOf),
        place: isCoOperative ? null : rankOf(side),
        total: side.score,
        latest: side.rounds?.[round - 1] ?? null,
      })),
    ),
  }
}
