import { counted, listed } from '@shared/base/text'
import { rankOf, hasWon } from '@shared/engine/result'
import { titleOf } from '@shared/games/titles'
import { sideNames, type Named, type Scored, type ScoredSide } from '@shared/league/ledger'
import type { HeatPlayed, ResultRecord } from '@shared/protocol/results'
import { clockTime, isolated, ordinal } from '@renderer/ui/wording'

export function titled({ game, playedAs }: { game: string; playedAs?: string }): string {
  return isolated(playedAs ?? titleOf(game))
}

/** "won by Amara and Ben". */
export function outcomeOf<Who>(
  { kind, sides }: Pick<Scored<Who>, 'kind' | 'sides'>,
  nameOf: (who: Who) => string,
): string {
  const winners = sides.filter(hasWon).flatMap((side) => sideNames(side, nameOf).map(isolated))
  if (kind === 'co-operative') return winners.length > 0 ? 'everyone won' : 'everyone lost'
  return winners.length > 0 ? `won by ${listed(winners)}` : 'no winner'
}

/** "Catan at 20:15". */
export function gameAndTime(result: ResultRecord): string {
  return result.timed ? `${titled(result)} at ${clockTime(result.playedAt)}` : titled(result)
}

export function inFinishingOrder({ sides }: ResultRecord): ScoredSide<Named>[] {
  return [...sides].sort((a, b) => rankOf(a) - rankOf(b))
}

/** "Amara and Ben", "Quizzards (Amara and Ben)", or with nobody in it "Quizzards". */
export function nameOfSide({ players, teamName }: ScoredSide<Named>): string {
  const members = listed(players.map(({ who }) => isolated(who.name)))
  return teamName ? isolated(teamName) + (members && ` (${members})`) : members
}

/** "1st", "won", or nothing for a side that was not ranked. */
export function finishOf({ place, outcome }: ScoredSide<Named>): string {
  return place === null ? (outcome ?? '') : ordinal(place)
}

/** "penalty of 2 points". */
export function bonusOrPenalty(points: number): string {
  return `${points < 0 ? 'penalty' : 'bonus'} of ${counted(Math.abs(points), 'point')}`
}

/** The heat that a result was played for, and whether it counts there if that could be in doubt. */
export function heatNote({ title, counts, playings }: HeatPlayed): string {
  if (!counts) return `${isolated(title)} · does not count for the tournament`
  return isolated(title) + (playings > 1 ? ' · this playing counts' : '')
}
