import { z } from 'zod'
import type { Seat } from '../base/seats'
import { id } from './fields'
import type { Joining } from './phones'
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from './settings'
import { SUMMARY_CHOICES, TOURNAMENT_CHOICES } from './summary'

export const screenSchemas = {
  'screen.cover': z.object({
    cover: z
      .discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('blank') }),
        z.strictObject({ kind: z.literal('joining') }),
        z.strictObject({ kind: z.literal('teams') }),
        z.strictObject({ kind: z.literal('order') }),
        z.strictObject({
          kind: z.literal('rules'),
          game: id,
          page: z.int().min(0).max(20),
          /** For a game that its options rename. */
          title: z.string().max(40).optional(),
        }),
        z.strictObject({ kind: z.literal('summary'), scene: z.enum(SUMMARY_CHOICES) }),
        z.strictObject({ kind: z.literal('tournament'), scene: z.enum(TOURNAMENT_CHOICES) }),
      ])
      .nullable(),
  }),
  'settings.change': z.object({ settings: settingsSchema.partial() }),
}

export type Cover = z.infer<(typeof screenSchemas)['screen.cover']>['cover']

/** What surrounds any game, on every surface. */
export interface ScreenView {
  settings: Settings
  cover: Cover
  /** Where the venue's logo is served. Each new logo has a new path. */
  logoPath: string | null
  /** How many big screens are connected. With none, the panel shares its display with the room. */
  screens: number
  /** The seats at the table whose player has a phone connected. */
  phoneSeats: Seat[]
  /** Null while no phone can join. */
  joining: Joining | null
}

export const BARE_SCREEN: ScreenView = {
  settings: DEFAULT_SETTINGS,
  cover: null,
  logoPath: null,
  screens: 0,
  phoneSeats: [],
  joining: null,
}
