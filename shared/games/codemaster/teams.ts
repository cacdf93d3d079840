import { shuffle, type Random } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at, seatsUpTo, type Seat } from '../../base/seats'
import type { Side, Teams } from './state'

export const SIDES: readonly Side[] = [0, 1]

export function opponentsOf(team: Side): Side {
  return team === 0 ? 1 : 0
}

export function teamOf(teams: Teams, seat: Seat): Side {
  return teams[0].includes(seat) ? 0 : 1
}

export function codemasterOf(teams: Teams, team: Side): Seat {
  return at(teams[team], 0)
}

export function codemastersOf(teams: Teams): [Seat, Seat] {
  return [codemasterOf(teams, 0), codemasterOf(teams, 1)]
}

export function guessersOf(teams: Teams, team: Side): Seat[] {
  return teams[team].slice(1)
}

/** As even as the table allows. A starting player whom the referee picked is a Codemaster. */
export function drawTeams(random: Random, seats: number, picked: Seat | null): Teams {
  const others = shuffle(random, seatsUpTo(seats)).filter((seat) => seat !== picked)
  const drawn = picked === null ? others : [picked, ...others]
  const half = Math.ceil(seats / 2)
  return [drawn.slice(0, half), drawn.slice(half)]
}

export function checkTeams(teams: Teams, seats: number): Teams {
  const listed = teams.flat()
  if (listed.length !== seats || !seatsUpTo(seats).every((seat) => listed.includes(seat)))
    refuse('bad-teams', `The two teams must list each of the ${seats} players once.`)
  if (teams.some((team) => team.length === 0))
    refuse('bad-teams', 'Neither team can be empty. Put some players on each.')
  return [[...teams[0]], [...teams[1]]]
}

export function checkGuessers(teams: Teams): void {
  for (const team of SIDES) {
    if (guessersOf(teams, team).length > 0) continue
    const message = '{player} has nobody to guess for them. Move a player to their team.'
    refuse('no-guesser', message, codemasterOf(teams, team))
  }
}

/** A Codemaster who leaves is followed by the next in line, and joins as a guesser. */
export function joinTeam(teams: Teams, seat: Seat, team: Side): void {
  if (teams[team].includes(seat)) refuse('same-team', '{player} is on that team already.', seat)
  const left = teams[opponentsOf(team)]
  if (left.length === 1)
    refuse('last-in-team', '{player} is the last of their team. Move someone to it first.', seat)
  left.splice(left.indexOf(seat), 1)
  teams[team].push(seat)
}

export function makeCodemaster(teams: Teams, seat: Seat): void {
  const team = teamOf(teams, seat)
  teams[team] = rotated(teams[team], teams[team].indexOf(seat))
}

export function withNextCodemasters(teams: Teams): Teams {
  return [rotated(teams[0], 1), rotated(teams[1], 1)]
}

function rotated(seats: Seat[], start: number): Seat[] {
  return [...seats.slice(start), ...seats.slice(0, start)]
}
