import type { Day } from '../base/calendar'
import { playersIn, type LeagueResult } from './ledger'

/** `meetings[a][b]`, by the positions of two players in a list. */
export type Meetings = number[][]

/** Who sat together on one occasion, as groups of player ids. */
export type Occasion = readonly (readonly string[])[]

/** On how many occasions each two of `players` shared a table, however often in each. */
export function meetingsOn(occasions: Iterable<Occasion>, players: readonly string[]): Meetings {
  const positions = new Map(players.map((id, position) => [id, position]))
  const meetings = players.map(() => players.map(() => 0))
  for (const groups of occasions) {
    const pairs = new Set<number>()
    for (const group of groups) {
      const here = group.flatMap((id) => positions.get(id) ?? [])
      for (const a of here) for (const b of here) if (a !== b) pairs.add(a * players.length + b)
    }
    for (const pair of pairs) meetings[Math.floor(pair / players.length)]![pair % players.length]!++
  }
  return meetings
}

/** A table that played several games in an evening has met once. */
export function meetingsIn(results: Iterable<LeagueResult>, players: readonly string[]): Meetings {
  const evenings = new Map<Day, string[][]>()
  for (const result of results) {
    const groups = evenings.get(result.date) ?? []
    groups.push(playersIn(result))
    evenings.set(result.date, groups)
  }
  return meetingsOn(evenings.values(), players)
}

/** Meeting somebody twice in one night is worse than any repeat from the rest of the season. */
export function weighMeetings(season: Meetings, tonight: Meetings): Meetings {
  const weight = 2 + season.reduce((most, row) => Math.max(most, ...row), 0)
  return season.map((row, a) => row.map((times, b) => times + weight * tonight[a]![b]!))
}

/** A player's rounds at a short table, beside the number that an even sharing would have given. */
export interface ShortTurns {
  had: number
  due: number
  tonight: number
}

/**
 * Whoever weighs least sits short next. Counting from a fair share spares a newcomer from catching
 * up with the regulars, and whole numbers leave ties within which the planner can avoid repeats.
 */
export function weighShortTurns(turns: readonly (ShortTurns | undefined)[]): number[] {
  const excess = turns.map((each) => (each ? Math.round(each.had - each.due) : 0))
  const [least, most] = [Math.min(...excess), Math.max(...excess)]
  return excess.map((over, at) => over - least + (most - least + 1) * (turns[at]?.tonight ?? 0))
}
