import type { Day } from '../base/calendar'
import type { Ranked } from '../ranking/rank'
import type { Adjustment, LeagueResult, Named } from './ledger'
import type { Prize } from './prizes'

/** `values` go with the season's criteria, and are empty until they have a place. */
export interface StandingRow extends Pick<Ranked<string>, 'values' | 'behindOn'> {
  playerId: string
  name: string
  /** Shared by players whom nothing parts: 1, 2, 2, 4. Null until they have the minimum to qualify. */
  place: number | null
  /** Places gained since the latest evening began, or below zero lost. Null if they had no place before it. */
  moved: number | null
  played: number
  evenings: number
  wins: number
  points: number
  /** A whole number. Everyone starts at 1000. */
  rating: number
  /** How many games the rating rests on. */
  rated: number
}

export interface Standings {
  /** Best first, and those with no place last. */
  rows: StandingRow[]
  /** The dates on which a result counted, oldest first. */
  dates: Day[]
}

/** Standings with no names, as columns, which pass between threads far faster than rows do. */
export interface Ladder {
  playerIds: string[]
  places: (number | null)[]
  played: number[]
  points: number[]
}

/** One evening's part of a player's total. */
export interface EveningAccount {
  date: Day
  /** In order of play, with the points that each gave this player: what they earned, times its weight. */
  matches: { result: LeagueResult<Named>; earned: number; weight: number; points: number }[]
  /** The sum of the matches' points, or their average where the season averages. */
  forMatches: number
  /** Whether `forMatches` is left out, for not being among the best evenings. */
  dropped: boolean
  attendance: number
  adjustments: (Adjustment | Prize)[]
  /** What the evening adds to the total. */
  points: number
}

/** A total, opened up. */
export interface Account {
  /** Newest first. */
  evenings: EveningAccount[]
  points: number
}

export interface Race {
  dates: Day[]
  /** In the order of the standings. Each has the total after each date, and null before their first. */
  lines: { player: Named; points: (number | null)[] }[]
}

export interface Profile {
  player: Named
  /** Null if nothing of theirs counts in this season. */
  standing: StandingRow | null
  /** Most played first. `averagePlace` is null for a game that was only played co-operatively. */
  games: { game: string; played: number; wins: number; averagePlace: number | null }[]
  /** The rating after each evening on which it could change, oldest first. */
  ratings: { date: Day; rating: number; rated: number }[]
  /** Most met first. Team-mates are not opponents. */
  opponents: { player: Named; won: number; tied: number; lost: number }[]
}
