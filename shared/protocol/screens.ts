import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { id, tableId } from './fields'
import type { Joining } from './phones'
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from './settings'

export const LONGEST_SCREEN_NAME = 24
/** Enough for every live table to have a screen on the one printed address. */
export const MOST_SCREENS_OF_A_TOKEN = 32

/** What a screen can show of the room, in the order that a cycle goes through them. */
export const SCENES = [
  'tournament-podium',
  'podium',
  'entrants',
  'tables',
  'scores',
  'bracket',
  'tournament-standings',
  'results',
  'standings',
  'timer',
  'order',
  'joining',
  'message',
] as const

export type Scene = (typeof SCENES)[number]

/** A screen's page keeps it, and says it in its hello. */
export const screenId = z.string().regex(/^[\w-]{1,100}$/)

const showingSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('automatic') }),
  z.strictObject({ kind: z.literal('blank') }),
  z.strictObject({ kind: z.literal('table'), tableId }),
  /** Its final result once it is saved. Where it has no board, the screen is automatic. */
  z.strictObject({ kind: z.literal('sheet'), sheetId: id }),
  z.strictObject({
    kind: z.literal('scenes'),
    scenes: z.array(z.enum(SCENES)).min(1, 'Choose at least one scene.').max(SCENES.length),
    /** Left out, or while that one is not on show, it is each of tonight's in turn. */
    tournamentId: id.optional(),
  }),
])

/** What a screen has been told to show. Automatic is the only dealt match, or else the room's scenes. */
export type Showing = z.infer<typeof showingSchema>

export const AUTOMATIC: Showing = { kind: 'automatic' }

export const screenSchemas = {
  'settings.change': z.object({ settings: settingsSchema.partial() }),

  /** It turns a display on, if that was off. */
  'screen.show': z.object({ screenId, showing: showingSchema }),
  /** Closes the desktop app's window on one of this computer's displays. */
  'screen.turn-off': z.object({ screenId }),
  'screen.rename': z.object({
    screenId,
    name: lineOfText('The screen’s name', LONGEST_SCREEN_NAME),
  }),
  'screen.forget': z.object({ screenId }),
  'screen.message': z.object({ message: settingsSchema.shape.message }),
  /** Whether the sender's own display is showing the room a scene, and so must not go to sleep. */
  'screen.on-panel': z.object({ on: z.boolean() }),
  /** Ends what is moving on every other page that shows the sender's table, or else the room. */
  'screen.skip': z.object({}),
}

export interface ScreenReplies {
  /** With a reply, a command is neither saved nor remembered, which one for each key must not be. */
  'screen.skip': { told: number }
}

/** It happens and is over, so it is no view. */
export interface Skip {
  type: 'skip'
}

export interface ScreenRow {
  id: string
  name: string
  showing: Showing
  connected: boolean
  /** The table that it has, or would have, on show now. */
  tableId: number | null
  /** Null unless it is one of this computer's displays. */
  display: 'on' | 'off' | null
}

/** What surrounds any game, on every surface. */
export interface ScreenView {
  settings: Settings
  /** Where the venue's logo is served. Each new logo has a new path. */
  logoPath: string | null
  /** How many screens are connected. With none, the panel shares its display with the room. */
  screens: number
  /** Null while no phone can join. */
  joining: Joining | null
}

export const BARE_SCREEN: ScreenView = {
  settings: DEFAULT_SETTINGS,
  logoPath: null,
  screens: 0,
  joining: null,
}
