import { z } from 'zod'

/** The code of the refusal that asks for the PIN, and the status with which a route does. */
export const PIN_NEEDED = 'pin-needed'
export const PIN_NEEDED_STATUS = 423

/** How long the right PIN opens what it guards. */
export const UNLOCKED_MINUTES = 5
/** Longer than an evening, so that the owner gets to see the warning. */
export const FORGOTTEN_PIN_HOURS = 24

const pin = z.string().regex(/^\d{4,12}$/, 'A PIN is 4 to 12 digits.')

export const pinSchemas = {
  /** Null removes it. */
  'pin.set': z.object({ pin: pin.nullable() }),
  'pin.unlock': z.object({ pin }),
  'pin.lock': z.object({}),
  /** Has it removed after a wait, unless somebody types it meanwhile. */
  'pin.forgotten': z.object({}),
}

export interface PinView {
  state: 'none' | 'locked' | 'unlocked'
  /** When it will be removed, if somebody has said that it is forgotten. */
  removedAt: number | null
}

export const NO_PIN: PinView = { state: 'none', removedAt: null }
