import { rating, type Gamma, type Rating } from 'openskill'
import { bradleyTerryFull } from 'openskill/models'
import { at } from '../base/seats'
import type { Day } from '../base/calendar'
import { rankOf } from '../engine/result'
import type { LeagueResult, Scored } from './ledger'
import { FIRST_RATING } from './provisional'

/** Winning a first game between two is then worth about 50. */
const POINTS_PER_MU = 20
const NEWCOMER = rating()
/** openskill's tau: the doubt that comes back before each game, so that a rating never sets hard. */
const DRIFT = 25 / 300
/** The model takes each opponent as a game apart. At a table of 17 it would leave no doubt at all. */
const MOST_OPPONENTS = 7

interface RatedSide {
  players: string[]
  rank: number
}

/** A player's rating after each evening on which they were rated, and the games that it rests on. Oldest first. */
export type RatingHistory = { date: Day; rating: number; rated: number }[]

interface Career {
  skill: Rating
  history: RatingHistory
}

/** By player id. The results must come in order of play. */
export function ratingsOf(results: readonly LeagueResult[]): Map<string, RatingHistory> {
  const careers = new Map<string, Career>()
  function careerOf(id: string): Career {
    let career = careers.get(id)
    if (!career) careers.set(id, (career = { skill: NEWCOMER, history: [] }))
    return career
  }

  for (const result of results) {
    const sides = ratedSides(result)
    if (sides.length < 2) continue
    const teams = sides.map(({ players }) => players.map(careerOf))
    const before = teams.map((team) => team.map(({ skill }) => drifted(skill)))
    const after = rated(before, sides)
    teams.forEach((team, index) =>
      team.forEach((career, position) => note(career, at(at(after, index), position), result.date)),
    )
  }
  return new Map([...careers].map(([id, { history }]) => [id, history]))
}

function note(career: Career, skill: Rating, date: Day): void {
  const last = career.history.at(-1)
  if (last?.date === date) career.history.pop()
  career.history.push({ date, rating: shown(skill), rated: (last?.rated ?? 0) + 1 })
  career.skill = skill
}

/**
 * openskill's default model rates two tied winners of five below third place. This one is called
 * without `rate`, whose copying and sorting take longer than the model does.
 */
function rated(before: Rating[][], sides: RatedSide[]): Rating[][] {
  const rank = sides.map((side) => side.rank)
  const weight = MOST_OPPONENTS / (sides.length - 1)
  if (weight >= 1) return bradleyTerryFull(before, { rank })

  const gamma: Gamma = (spread, _sides, _mu, variance) => (weight * Math.sqrt(variance)) / spread
  return bradleyTerryFull(before, { rank, gamma }).map((team, index) =>
    team.map(({ mu, sigma }, position) => {
      const was = at(at(before, index), position).mu
      return { mu: was + weight * (mu - was), sigma }
    }),
  )
}

function drifted({ mu, sigma }: Rating): Rating {
  return { mu, sigma: Math.sqrt(sigma * sigma + DRIFT * DRIFT) }
}

/** The estimate itself. openskill's cautious ordinal would rise for a newcomer who only loses. */
function shown({ mu }: Rating): number {
  return Math.round(FIRST_RATING + POINTS_PER_MU * (mu - NEWCOMER.mu))
}

/**
 * Best first. None for uneven teams, since the model takes a larger team to be the stronger, and
 * none beside a team with nobody in it, whose strength is unknown.
 */
function ratedSides({ kind, sides }: Scored): RatedSide[] {
  const size = sides[0]?.players.length
  const isEven = size !== 0 && sides.every(({ players }) => players.length === size)
  if (kind === 'co-operative' || !isEven) return []
  return sides
    .filter(({ players }) => players.every((player) => player.rated))
    .map((side) => ({ players: side.players.map(({ who }) => who), rank: rankOf(side) }))
    .sort((a, b) => a.rank - b.rank)
}
