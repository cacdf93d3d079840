import { at, seatsUpTo, type Seat } from '../base/seats'

export type ResultKind = 'ranked' | 'teams' | 'one-against-all' | 'co-operative' | 'unranked'

/** One player or one team. `Who` is a seat inside a game, and a player's id once stored. */
export interface Side<Who = Seat> {
  players: { who: Who; rated: boolean }[]
  score: number | null
  place: number | null
  outcome: 'won' | 'lost' | null
}

export interface Result<Who = Seat> {
  kind: ResultKind
  sides: Side<Who>[]
}

/** A settled round as history keeps it. A seat that took no part has no line. */
export interface RoundScore {
  title: string
  lines: { seat: Seat; points: number; counts: Record<string, number> }[]
}

/** Highest first, and ties share a place: 9, 9, 4 gives 1, 1, 3. */
export function placesOf(totals: readonly number[]): number[] {
  return totals.map((total) => 1 + totals.filter((other) => other > total).length)
}

/** The first `count` of the seats that have scored, best first. */
export function leadersOf(totals: readonly number[], count: number): Seat[] {
  return seatsUpTo(totals.length)
    .filter((seat) => at(totals, seat) > 0)
    .sort((one, other) => at(totals, other) - at(totals, one))
    .slice(0, count)
}

/** Lower is better. A side that only won or lost has no place of its own. */
export function rankOf({ place, outcome }: Pick<Side, 'place' | 'outcome'>): number {
  return place ?? (outcome === 'won' ? 1 : 2)
}

export function hasWon({ place, outcome }: Pick<Side, 'place' | 'outcome'>): boolean {
  return place === 1 || outcome === 'won'
}

export function winnersIn({ sides }: Result): Seat[] {
  return sides.filter(hasWon).flatMap(({ players }) => players.map(({ who }) => who))
}
