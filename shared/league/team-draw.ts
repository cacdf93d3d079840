import { at, seatsUpTo } from '../base/seats'
import { meetingsOn, type Occasion } from './meetings'
import { seatRound } from '../seating/planner'
import type { Lineup } from '../seating/lineup'
import { pairsWithin, seatWishes } from '../seating/wishes'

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
  /** Pairs who should not be in one team. */
  apart?: [string, string][]
}

/** Teams that differ by one at most, in which as few as possible have been together tonight. */
export function drawLineup(request: LineupRequest): Lineup {
  const { people, teams, leads, seed, tonight, led, apart = [] } = request
  const wishes = { pins: {}, apart }
  const sizes = seatsUpTo(teams).map((team) => Math.ceil((people.length - team) / teams))
  const met = meetingsOn(tonight, people)
  const drawn = seatRound(
    { sizes, seed, met, short: people.map(() => 0) },
    seatWishes(wishes, people),
  )
  const groups = drawn.map((group) => group.map((person) => at(people, person)))

  // A lone lead leaves one of the largest teams, so that the rest stay level.
  const largest = groups.filter((group) => group.length === sizes[0])
  const clashing = largest.flatMap((group) => pairsWithin(wishes, group).flat())
  const lone = clashing.length > 0 ? clashing : largest.flat()
  const chosen = (leads > 1 ? groups : [lone]).slice(0, leads).map((candidates) => {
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
