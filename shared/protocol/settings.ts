import { z } from 'zod'
import { emptyOr, lineOfText } from '../base/fields'

export const MAX_MESSAGE_LENGTH = 200
export const LOGO_MEGABYTES = 2

export const settingsSchema = z.strictObject({
  theme: z.enum(['dark', 'light']),
  muted: z.boolean(),
  reducedMotion: z.boolean(),
  holdBackCall: z.boolean(),
  /** Whether a panel that the room cannot see shows the names that challengers must call. */
  namesOnPanel: z.boolean(),
  playingToo: z.boolean(),
  paceMs: z.int().min(500).max(10_000),
  /** The season chosen for league nights. It holds only for as long as it covers the date. */
  seasonId: z.string().max(100).nullable(),
  /** The deck that new matches are dealt from, or null for the built-in one. */
  deckId: z.string().max(100).nullable(),
  /** Whether Call Me draws from its own categories, beside any packs that are in play. */
  builtInCategories: z.boolean(),
  venueName: emptyOr(lineOfText('The venue’s name')),
  /** What the host has to say to the room between games. */
  message: emptyOr(lineOfText('The message', MAX_MESSAGE_LENGTH)),
})

export type Settings = z.infer<typeof settingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  muted: false,
  reducedMotion: false,
  holdBackCall: false,
  namesOnPanel: true,
  playingToo: false,
  paceMs: 2500,
  seasonId: null,
  deckId: null,
  builtInCategories: true,
  venueName: '',
  message: '',
}
