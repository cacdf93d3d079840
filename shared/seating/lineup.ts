import type { Game } from '../engine/game'
import { refuse } from '../base/refusal'
import { at } from '../base/seats'
import { pairsWithin } from './wishes'

export type Rules = Pick<Game, 'title' | 'players' | 'lead'>

/** A large group, arranged for one game. Everybody is in it once, by name. */
export interface Lineup {
  /** Those who play alone, such as the Keeper. Where there are sides, one for each team. */
  leads: string[]
  /** Each plays one seat. */
  teams: string[][]
}

/** In a larger team somebody never gets a say, and with more teams everybody waits for a turn. */
const COMFORTABLE = { size: 4, largest: 6, fewestTeams: 3, mostTeams: 6 }

export function leadsIn({ lead }: Rules): number {
  return lead ? (lead.sides?.length ?? 1) : 0
}

export function everybodyIn({ leads, teams }: Lineup): string[] {
  return [...leads, ...teams.flat()]
}

/** How many teams of two or more the game can make of these people, and how many suit it best. */
export function teamCounts(
  game: Rules,
  people: number,
): { min: number; max: number; best: number } {
  const { min, max: most } = seatsForTeams(game)
  const members = people - leadsIn(game)
  const max = Math.min(most, Math.floor(members / 2))
  if (max < min) {
    const needed = 2 * min + leadsIn(game)
    refuse('too-few-players', `${game.title} in teams needs ${needed} people, not ${people}.`)
  }
  const { size, largest, fewestTeams, mostTeams } = COMFORTABLE
  const usual = Math.min(mostTeams, Math.round(members / size))
  const wanted = Math.max(usual, fewestTeams, Math.ceil(members / largest))
  return { min, max, best: Math.min(max, Math.max(min, wanted)) }
}

/** A seat each if the game has enough, and otherwise those of the leads and the proposed teams. */
export function seatsTakenBy(game: Rules, people: number): number {
  return people > game.players.max ? leadsIn(game) + teamCounts(game, people).best : people
}

export function checkLineup(game: Rules, { leads, teams }: Lineup): void {
  checkTeamCount(game, teams.length, seatsForTeams(game))
  if (leads.length !== leadsIn(game)) {
    refuse('bad-teams', `Those teams were not drawn for ${game.title}. Draw them again.`)
  }
  if (teams.some((team) => team.length === 0)) {
    refuse('bad-teams', 'A team has nobody in it. Draw new teams.')
  }
}

export function checkTeamCount(game: Rules, count: number, { min, max }: Rules['players']): void {
  if (count >= min && count <= max) return
  const range = min === max ? min : `${min} to ${max}`
  refuse('team-count', `This group plays ${game.title} in ${range} teams, not ${count}.`)
}

/** The leads take the first seats and the teams the rest, which the options have to know. */
export function roleOptions({ lead }: Rules): Record<string, unknown> {
  if (!lead) return {}
  const { sides } = lead
  return sides ? { teams: sides.map((_, side) => [side, sides.length + side]) } : { firstPlayer: 0 }
}

/** For a member of a team, who goes to the end of another. */
export function moved({ leads, teams }: Lineup, person: string, to: number): Lineup {
  const left = teams.map((team) => team.filter((each) => each !== person))
  return { leads, teams: left.with(to, [...at(left, to), person]) }
}

export function swapped({ leads, teams }: Lineup, one: string, other: string): Lineup {
  const swap = (person: string): string =>
    person === one ? other : person === other ? one : person
  return { leads: leads.map(swap), teams: teams.map((team) => team.map(swap)) }
}

export function smallestTeam(teams: readonly (readonly unknown[])[]): number {
  const sizes = teams.map((team) => team.length)
  return sizes.indexOf(Math.min(...sizes))
}

/** Who talks with whom. A side's lead is on their team, and a lone lead meets nobody. */
export function companiesIn({ leads, teams }: Lineup): string[][] {
  return leads.length > 1 ? teams.map((team, side) => [at(leads, side), ...team]) : teams
}

/**
 * Each lead changes places with whoever has led least, of their own side if they have one, but
 * joins nobody whom they are kept `apart` from.
 */
export function withNextLeads(
  lineup: Lineup,
  timesLed: (person: string) => number,
  apart: [string, string][] = [],
): Lineup {
  return lineup.leads.reduce((now, lead, side) => {
    const candidates = now.leads.length > 1 ? at(now.teams, side) : now.teams.flat()
    const clashes = (person: string): number =>
      companiesIn(swapped(now, lead, person)).flatMap((team) => pairsWithin({ apart }, team)).length
    const [next = lead] = candidates.toSorted(
      (a, b) => clashes(a) - clashes(b) || timesLed(a) - timesLed(b),
    )
    return swapped(now, lead, next)
  }, lineup)
}

function seatsForTeams(game: Rules): Rules['players'] {
  const leads = leadsIn(game)
  if (game.lead?.sides) return { min: leads, max: leads }
  return { min: game.players.min - leads, max: game.players.max - leads }
}
