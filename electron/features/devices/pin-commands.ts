import type { CommandType, Envelope } from '@shared/protocol/commands'
import type { Settings } from '@shared/protocol/settings'
import type { HandlersOf } from '../../server/pages'
import type { Pin } from './pin'

export const pinCommands: HandlersOf<{ pin: Pin }, 'pin'> = {
  async 'pin.set'(context, { pin }) {
    await context.pin.set(pin)
    return null
  },

  async 'pin.unlock'(context, { pin }) {
    await context.pin.unlock(pin)
    return null
  },

  'pin.lock'({ pin }) {
    pin.lock()
    return null
  },

  'pin.forgotten'({ pin }) {
    pin.forgotten()
    return null
  },
}

/** Erasing, restoring and settings. Exporting goes by routes, which say for themselves. */
const GUARDED: CommandType[] = [
  'player.erase',
  'player.erase-namesake',
  'cards.erase',
  'deck.delete',
  'event.erase',
  'season.delete',
  'tournament.delete',
  'backup.restore',
  'venue.remove-table',
  'devices.invite',
  'devices.pair',
  'devices.pair-again',
  'devices.make-staff',
  'devices.change',
  'devices.revoke',
  'devices.wifi',
  'screen.forget',
  'pin.set',
]

/** The settings that are changed in the course of an evening, from outside Settings. */
const EVERYDAY: string[] = [
  'muted',
  'message',
  'seasonId',
  'deckId',
  'builtInCategories',
] satisfies (keyof Settings)[]

/** Nothing that an evening's play needs does. */
export function needsPin({ type, settings, name, seats }: Envelope): boolean {
  if (type === 'settings.change') {
    return Object.keys(settings ?? {}).some((key) => !EVERYDAY.includes(key))
  }
  if (type === 'venue.change-table') return name !== undefined || seats !== undefined
  return GUARDED.includes(type as CommandType)
}
