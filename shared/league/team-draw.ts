import { at, seatsUpTo } from '../base/seats'
import { meetingsOn, type Occasion } from './meetings'
import { seatRound } from '../seating/planner'
import type { Lineup } from '../seating/lineup'

export interface LineupRequest {
  people: string[]
  teams: number
  /** None, one, or one for each team. */
  leads: number
  seed: number
  /** Who has been together tonight, at a table or in a team. */
  tonight: Occasion[]
  /** Who has had a lead's role tonight, once for each time. */
  led: string[]
}

/** Teams that differ by one at most, in which as few as possible have been together tonight. */
export function drawLineup({ people, teams, leads, seed, tonight, led }: LineupRequest): Lineup {
  const sizes = seatsUpTo(teams).map((team) => Math.ceil((people.length - team) / teams))
  const met = meetingsOn(tonight, people)
  const drawn = seatRound({ sizes, seed, met, short: people.map(() => 0) })
  const groups = drawn.map((group) => group.map((person) => at(people, person)))

  // A lone lead leaves one of the largest teams, so that the rest stay level.
  const largest = groups.filter((group) => group.length === sizes[0]).flat()
  const chosen = (leads > 1 ? groups : [largest]).slice(0, leads).map((candidates) => {
    const fewest = Math.min(...candidates.map(timesIn(led)))
    const due = candidates.filter((person) => timesIn(led)(person) === fewest)
    return at(due, seed % due.length)
  })
  const members = groups.map((group) => group.filter((person) => !chosen.includes(person)))
  return { leads: chosen, teams: members }
}

export function timesIn(list: readonly string[]): (person: string) => number {
  return (person) => list.filter((each) => each === person).length
}
