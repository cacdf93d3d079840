import type { Day } from '../base/calendar'
import { rankOf } from '../engine/result'
import type { LeagueResult, Scored, ScoredSide } from './ledger'
import { FIRST_RATING } from './provisional'

/*
 * Weng and Lin's Bradley-Terry model with full pairing. The tests hold it to openskill's, which
 * takes several times as long over a season. Their Plackett-Luce model would rate two tied winners of
 * five below third place.
 */

/** `mean` and `variance` are the model's μ and σ². */
interface Skill {
  mean: number
  variance: number
}

const NEWCOMER: Skill = { mean: 25, variance: (25 / 3) ** 2 }
/** β²: how much one game's play varies about a skill. */
const LUCK = (25 / 6) ** 2
/** τ²: the doubt that comes back before each game, so that a rating never sets hard. */
const DRIFT = (25 / 300) ** 2
/** κ: the part of the doubt that any one game leaves. */
const LEAST_LEFT = 1e-4
/** Winning a first game between two is then worth about 50. */
const POINTS_PER_MEAN = 20
/** The model takes each opponent as a game apart. At a table of 17 it would leave no doubt at all. */
const MOST_OPPONENTS = 7

/** A player's rating after each evening on which they were rated, and the games that it rests on. Oldest first. */
export type RatingHistory = { date: Day; rating: number; rated: number }[]

interface Career extends Skill {
  history: RatingHistory
}

/** Its skill is its members' added up, as they were before the game. */
interface Team extends Skill {
  members: Career[]
  rank: number
}

/** By player id. The results must come in order of play. */
export function ratingsOf(results: readonly LeagueResult[]): Map<string, RatingHistory> {
  const careers = new Map<string, Career>()
  function teamOf(side: ScoredSide): Team {
    const team: Team = { mean: 0, variance: 0, members: [], rank: rankOf(side) }
    for (const { who } of side.players) {
      let career = careers.get(who)
      if (!career) careers.set(who, (career = { ...NEWCOMER, history: [] }))
      career.variance += DRIFT
      team.mean += career.mean
      team.variance += career.variance
      team.members.push(career)
    }
    return team
  }

  for (const result of results) {
    const sides = ratedSides(result)
    if (sides.length < 2) continue
    const teams = sides.map(teamOf)
    for (const team of teams) {
      rate(team, teams)
      for (const career of team.members) note(career, result.date)
    }
  }
  return new Map([...careers].map(([id, { history }]) => [id, history]))
}

/** Each member takes the part of the team's change that they had of its doubt. */
function rate(team: Team, table: Team[]): void {
  const weight = Math.min(1, MOST_OPPONENTS / (table.length - 1))
  let surprise = 0
  let learnt = 0
  for (const other of table) {
    if (other === team) continue
    const spread = Math.sqrt(team.variance + other.variance + 2 * LUCK)
    const expected = 1 / (1 + Math.exp((other.mean - team.mean) / spread))
    const outcome = team.rank === other.rank ? 0.5 : Number(team.rank < other.rank)
    surprise += (outcome - expected) / spread
    learnt += (Math.sqrt(team.variance) * expected * (1 - expected)) / (spread * spread * spread)
  }
  for (const member of team.members) {
    member.mean += weight * member.variance * surprise
    member.variance *= Math.max(LEAST_LEFT, 1 - weight * member.variance * learnt)
  }
}

function note({ mean, history }: Career, date: Day): void {
  // The estimate itself. A cautious one would rise for a newcomer who only loses.
  const rating = Math.round(FIRST_RATING + POINTS_PER_MEAN * (mean - NEWCOMER.mean))
  const last = history.at(-1)
  if (last?.date === date) {
    last.rating = rating
    last.rated += 1
  } else history.push({ date, rating, rated: (last?.rated ?? 0) + 1 })
}

/**
 * None for uneven teams, since the model takes a larger team to be the stronger, and none beside a
 * team with nobody in it, whose strength is unknown.
 */
function ratedSides({ kind, sides }: Scored): ScoredSide[] {
  const size = sides[0]?.players.length
  const isEven = size !== 0 && sides.every(({ players }) => players.length === size)
  if (kind === 'co-operative' || !isEven) return []
  return sides.filter(({ players }) => players.every((player) => player.rated))
}
