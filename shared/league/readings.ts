import { z } from 'zod'
import { daySchema, type Day } from '../base/calendar'
import type { Adjustment, Scored } from './ledger'

/**
 * What a column of a sheet can hold. `player-score` is a column that one player's name heads.
 * `round` numbers the matches at one table, and `rounds` lists the scores within one match.
 * A `winner` is named, and an `outcome` is won or lost. An `identity` tells namesakes apart.
 * `players` has all of a match's names in a cell, and `scores` all of its scores. A `finisher` is named
 * under their place. A `category` is a part of a score, and an `evening` is headed by its date.
 * A `fact` goes on a deck's cards. Somebody gets one only for a yes to `consent`, and none to `opt-out`.
 */
export const COLUMN_ROLES = [
  'ignore',
  'player',
  'first-name',
  'last-name',
  'status',
  'identity',
  'date',
  'game',
  'table',
  'score',
  'place',
  'player-score',
  'players',
  'finisher',
  'scores',
  'category',
  'evening',
  'team',
  'kind',
  'outcome',
  'winner',
  'co-operative',
  'rated',
  'lowest-wins',
  'rounds',
  'reason',
  'season',
  'time',
  'round',
  'fact',
  'consent',
  'opt-out',
  'team-name',
  'score-sheet',
  'categories',
  'tie-breaks',
  'series-games',
  'games-awarded',
] as const

export type ColumnRole = (typeof COLUMN_ROLES)[number]

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const

export type DateOrder = (typeof DATE_ORDERS)[number]

const [FIRST_YEAR, LAST_YEAR] = [1900, 2199]

const texts = z.array(z.string().max(200)).max(2000).optional()

/** What the host has said about a file. Whatever is left out is worked out from the file. */
export const choicesSchema = z.object({
  /** By column. */
  roles: z.array(z.enum(COLUMN_ROLES)).max(2000).optional(),
  dates: z.enum(DATE_ORDERS).optional(),
  /** The name of a workbook's sheet. */
  sheet: z.string().max(200).optional(),
  /** The title of every match, in a sheet with no game column. */
  game: z.string().max(200).optional(),
  /** What the numbers mean where no places are given. Left out, each game is won as the library says. */
  numbers: z.enum(['highest', 'lowest', 'places']).optional(),
  /** The headings of columns that hold one player's scores, and of columns to leave out. */
  players: texts,
  ignored: texts,
  /** Whether a blank row among the rows of one game and date starts another match. */
  blankRows: z.enum(['split', 'join']).optional(),
  /** The titles of games in which those who end level have played together, or have tied. */
  coOperative: texts,
  tied: texts,
  /** Whose is the one "won" or "lost" in a row that holds a whole match. */
  outcome: z.enum(['group', 'first']).optional(),
  /** What the cells are where players run down and evenings across. */
  evenings: z.enum(['points', 'scores']).optional(),
  /** That names with nothing else to rank them by are in finishing order. */
  inOrder: z.boolean().optional(),
  /** The year of the earliest date that has none. */
  year: z.int().min(FIRST_YEAR).max(LAST_YEAR).optional(),
  /** The date of a sheet that has none, or of the first of its numbered weeks. */
  date: daySchema.optional(),
})

export type Choices = z.infer<typeof choicesSchema>

/** `line` is as an editor or a spreadsheet numbers it, from 1. In JSON it counts rows or plays. */
export interface Remark {
  line: number
  message: string
}

/** What only the host can say about a sheet. */
export type Question =
  | { about: 'column'; column: number; header: string }
  | { about: 'tie'; game: string }
  | { about: 'blankRows'; line: number }
  | { about: 'outcome'; line: number; header: string }
  | { about: 'inOrder'; line: number; names: string }
  | { about: 'year'; line: number; text: string }
  | { about: 'date'; line: number; week: string | null }

/** How a file was read, for the preview. */
export interface Layout {
  format: 'sheet' | 'list' | 'bg-stats'
  /** A workbook's sheets, and the one that was read. */
  sheets: string[]
  sheet: string | null
  /** Empty where there is nothing to map. `roles` are those that a column of this file may take. */
  columns: { header: string; examples: string[]; role: ColumnRole }[]
  roles: ColumnRole[]
  /** Set when every date reads several ways and no choice was made. Nothing is read until one is. */
  unclearDate: ({ line: number; text: string } & Partial<Record<DateOrder, Day>>) | null
  /** Those still unanswered. Nothing is imported while there are any. */
  questions: Question[]
  /** Whether any result's places came from its numbers, so that `numbers` matters. */
  rankedByNumbers: boolean
  /** The games that were read as won by the lowest score, without the host saying so. */
  lowestWins: string[]
  /** What the cells were read as, where players run down and evenings across. */
  evenings: NonNullable<Choices['evenings']> | null
  /** The title that every match was given, if the sheet has no game column. */
  onlyGame: string | null
  /** Ways in which the file may have been misread, which only the host can judge. */
  doubts: string[]
}

/** All that a file holds, with players known by name. A list of players has only `names`. */
export interface Reading {
  layout: Layout
  /** Everyone who is named below too, each once, as first spelt. */
  names: string[]
  /** In order of play. `sourceId` is the file's own id for a play, if it has one. */
  results: (Scored & { date: Day; line: number; sourceId?: string })[]
  adjustments: (Omit<Adjustment, 'id' | 'playerId'> & { player: string })[]
  visits: { date: Day; player: string }[]
  /** What is wrong with the file. While there is any, none of it is imported. */
  problems: Remark[]
  /** What is rightly left out: those who cancelled, and plays that cannot be ranked. */
  skipped: Remark[]
}
