import { z } from 'zod'
import { lineOfText } from '../base/fields'
import type { Seat } from '../base/seats'
import type { Named } from '../league/ledger'
import { MOST_PLAYERS } from '../score-sheets/limits'
import { tableSizeSchema } from '../league/split'
import { id, playerName, tableId } from './fields'
import { settingsSchema, type Settings } from './settings'
import type { HeatRef } from './tournaments'

export const MOST_LIVE_MATCHES = 24
export const LONGEST_TABLE_NAME = 24

/** Left out, it is the table that the sender has open. */
const atTable = { tableId: tableId.optional() }

const MOST_STEPS = 20

const demonstrationSchema = z.strictObject({
  kind: z.literal('demonstration'),
  /** One past the last is its end. */
  step: z.int().min(0).max(MOST_STEPS),
  /** How long this step lasts, and each after it. The host moves on until none is left. */
  waitsMs: z.array(z.number().min(1000).max(60_000)).max(MOST_STEPS),
})

export type DemonstrationCover = z.infer<typeof demonstrationSchema>

const coverSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('blank') }),
  z.strictObject({ kind: z.literal('teams') }),
  demonstrationSchema,
  z.strictObject({ kind: z.literal('rulings'), page: z.int().min(0).max(20) }),
])

/** What hides a table's cards, and makes its match wait. */
export type Cover = z.infer<typeof coverSchema> | null

/** The settings that a table can have of its own. */
export type TableSettings = Pick<Settings, 'playingToo' | 'paceMs'>

export const tableSchemas = {
  /** Opens a table on the sender's panel, or with null leaves it. */
  'table.look': z.object({ tableId: tableId.nullable() }),
  'table.cover': z.object({ ...atTable, cover: coverSchema.nullable() }),
  'table.freeze': z.object({ ...atTable, frozen: z.boolean() }),
  /** Lasts until the next move, or `seconds` if given. A null question ends it. */
  'table.spotlight': z.object({
    ...atTable,
    question: z.unknown(),
    seconds: z.number().min(1).max(600).optional(),
  }),
  'table.settings': z.object({
    ...atTable,
    settings: settingsSchema.pick({ playingToo: true, paceMs: true }).partial(),
  }),

  /** Makes the table if it is new. What is left out stays as it was. Closing lasts the evening. */
  'venue.change-table': z.object({
    tableId,
    name: lineOfText('The table’s name', LONGEST_TABLE_NAME).nullable().optional(),
    seats: tableSizeSchema.nullable().optional(),
    closed: z.boolean().optional(),
  }),
  'venue.remove-table': z.object({ tableId }),

  /** Seats a group for a game that is not dealt, and checks them in. Without a table, one is found. */
  'sitting.open': z.object({
    tableId: tableId.optional(),
    game: lineOfText('The game’s title').nullable(),
    players: z.array(playerName).min(1, 'Say who is playing.').max(MOST_PLAYERS),
  }),
  /**
   * Frees its table and its players. An unfinished match is set aside. Any other game's result is
   * still awaited, unless there is to be `noResult`.
   */
  'sitting.end': z.object({ sittingId: id, noResult: z.boolean().optional() }),
  'sitting.move': z.object({ sittingId: id, tableId }),

  /** With null, they may be drawn to any table again. */
  'wish.pin': z.object({ playerId: id, tableId: tableId.nullable() }),
  'wish.keep-apart': z.object({ playerIds: z.tuple([id, id]), apart: z.boolean() }),
}

export interface TableReplies {
  'sitting.open': { tableId: number }
}

export interface SittingView {
  id: string
  tableId: number
  /** The id of one of our games, or any other title. Null until the table has chosen. */
  game: string | null
  /** Those who have not got up, in seating order. */
  players: Named[]
  /** Its players, and until it has a result, those who have gone home from it too. */
  onSheet: Named[]
  startedAt: number
  /** The round of "Seat everyone" that these players sat down for. */
  round: number | null
  heat: HeatRef | null
  matchId: string | null
  resultId: string | null
  /** Its players and its table are free for anything else. */
  finished: boolean
}

export interface VenueTable {
  id: number
  name: string
  /** Whether it has a name of its own, rather than its number. */
  named: boolean
  seats: number | null
  closed: boolean
  sitting: SittingView | null
}

/** `tableId` is where they sit. */
export type UnmetWish =
  | { kind: 'pin'; tableId: number; player: Named; pinnedTo: number }
  | { kind: 'same-table' | 'same-team'; tableId: number; players: [Named, Named] }

export interface TablesView {
  /** By number. */
  tables: VenueTable[]
  /** Those that left their table tonight with a result still to come. */
  awaited: SittingView[]
  /** Tonight's latest. Once a table has played, it cannot be drawn again. */
  round: { number: number; game: string | null; played: boolean } | null
  /** Among those who are in a game. */
  unmet: UnmetWish[]
}

export const NO_TABLES: TablesView = { tables: [], awaited: [], round: null, unmet: [] }

/** How a dealt match stands. */
export interface TableScores {
  tableId: number
  /** By seat. A team that plays one seat has its name there. */
  names: string[]
  totals: number[]
  roundsPlayed: number
  /** Whether a screen, a tablet or a panel shows it. */
  shown: boolean
  hasTablet: boolean
}

/** The table that a page shows. */
export interface TableView {
  id: number
  name: string
  sitting: SittingView | null
  cover: Cover
  /** Those who have never played its game here, until a move is made or they are shown how. */
  newPlayers: Named[]
  settings: TableSettings
  /** How many screens show it. With none, the room looks at the panel's own display. */
  screens: number
  hasTablet: boolean
  /** The seats whose player has a phone connected. */
  phoneSeats: Seat[]
}

/** The names that the venue has given, by table. */
export type TableNames = Record<number, string>

export function tableName(id: number, names: TableNames): string {
  return names[id] ?? `Table ${id}`
}
