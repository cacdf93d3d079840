import { attempt, Refusal } from '../base/refusal'
import { GAMES } from '../games/registry'
import { leadsIn, teamCounts } from '../seating/lineup'
import { MOST_PLAYERS } from '../score-sheets/limits'
import { TABLE_SIZES } from '../league/split'
import type { GameStep } from './plan'

const USUAL_TABLE = 4

/** How a game takes the people who are here. `seats` are those of one match. */
export interface Grouping {
  way: 'match' | 'teams' | 'tables'
  seats: number
}

/** Too few to make teams of play for themselves, and too many for one match at tables, whatever was planned. */
export function groupingFor({ game, split }: GameStep, people: number): Grouping {
  const ours = GAMES.find(({ id }) => id === game)
  if (!ours) return { way: 'tables', seats: USUAL_TABLE }
  const { min, max } = ours.players
  const within = (seats: number): number => Math.min(max, Math.max(min, seats))
  if (split === 'tables' || people > MOST_PLAYERS)
    return { way: 'tables', seats: within(USUAL_TABLE) }
  const teams = (split === 'teams' || people > max) && attempt(() => teamCounts(ours, people))
  if (!teams || teams instanceof Refusal) return { way: 'match', seats: within(people) }
  return { way: 'teams', seats: leadsIn(ours) + teams.best }
}

/** Whether the whole room answers at once. */
export function isForPhones({ game }: GameStep): boolean {
  return GAMES.some(({ id, quiz }) => id === game && quiz)
}

/** How many must be here for it to start. */
export function fewestFor({ game }: GameStep): number {
  return GAMES.find(({ id }) => id === game)?.players.min ?? TABLE_SIZES.min
}
