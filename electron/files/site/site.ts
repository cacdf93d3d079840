import type { Day } from '@shared/base/calendar'

/*
 * All that a site can hold. Its pages are written from this and nothing else, so a new field of a
 * result, a player or a tournament is published only once it has been given a place here.
 */

export interface Link {
  text: string
  /** Null where there is no page to go to. */
  file: string | null
}

export interface Page extends Link {
  file: string
}

/** One player or one team. A quiz team has no players. */
export interface Party {
  team: string | null
  players: Link[]
}

/** Best first. The first figure is the one that a phone gives most room. */
export interface Ranking {
  headings: string[]
  rows: { place: number | null; party: Party; figures: string[] }[]
  notes: string[]
}

export interface Line {
  place: number | null
  party: Party
  score: number | null
  won: boolean
}

/** A result, or a heat that may have none yet. */
export interface Card {
  title: Link
  note: Link | null
  lines: Line[]
}

export interface EveningPage {
  date: Day
  results: Card[]
}

export interface PlayerPage extends Page {
  figures: [heading: string, figure: string][]
  games: { game: Link; played: number; wins: number }[]
  tournaments: { tournament: Link; place: number | null }[]
  /** Newest first. */
  evenings: {
    date: Day
    results: (Omit<Line, 'party'> & { game: Link; points: string })[]
  }[]
}

export interface GamePage extends Page {
  plays: number
  players: number
  best: { score: number; party: Party; date: Day } | null
  standings: Ranking
  /** Newest first. */
  evenings: { date: Day; plays: number; winners: Party[] }[]
}

export interface Round {
  title: string
  heats: Card[]
}

export interface TournamentPage extends Page {
  game: Link
  /** Oldest first. */
  dates: Day[]
  /** Empty until it is over. */
  winners: Party[]
  rankings: (Ranking & { title: string })[]
  /** Each is a knockout's rounds, which lead into one another. */
  brackets: Round[][]
  rounds: Round[]
}

export interface Site {
  venue: string
  /** The season's name. */
  title: string
  standings: Ranking
  /** Newest first, as are the tournaments. */
  evenings: EveningPage[]
  tournaments: TournamentPage[]
  games: GamePage[]
  players: PlayerPage[]
}

/** Their text, by file name. */
export type SiteFiles = Map<string, string>
