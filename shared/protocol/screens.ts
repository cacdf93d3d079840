import { z } from 'zod'
import type { Joining } from './phones'
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from './settings'

export const screenSchemas = {
  'settings.change': z.object({ settings: settingsSchema.partial() }),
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
