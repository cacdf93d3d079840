import { refuse } from '@shared/base/refusal'
import { byAlphabet, nameKey } from '@shared/base/text'
import { playersMeant } from '@shared/league/names'
import type { Visitor } from '@shared/protocol/phone-messages'
import type { NewcomerHandlers } from '../../server/phones'
import { playersAt } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import type { Admission } from './admission'
import { namesAlike } from './alike-names'
import type { Devices } from './devices'
import type { Joins } from './joins'
import type { Presence } from './presence'

interface Needs extends Basics {
  admission: Admission
  devices: Devices
  presence: Presence
  joins: Joins
}

const MOST_OFFERED = 60
const MOST_FOUND = 8

/** What a phone can do before it has been let in: look for its name, give it, and take it back. */
export const newcomerCommands: NewcomerHandlers<Needs> = {
  join({ admission, presence, joins, line, commandId }, { name }) {
    const { phoneId, token } = joins.once(admission, line, commandId, name)
    line.phoneId ??= phoneId
    presence.count()
    return { token }
  },

  search({ admission, store }, { text }) {
    const key = nameKey(text)
    if (admission.settings.mode === 'locked' || key === '') return { names: [] }
    return { names: store.players.search(key, MOST_FOUND) }
  },

  alike(context, { name }) {
    if (context.admission.settings.mode === 'locked') return { names: [], taken: false }
    const { players } = context.store
    const meant = players.byName(name) ? [] : playersMeant(name, players.withOtherNames())
    const names = new Set([...meant.map((one) => one.name), ...namesAlike(context, name)])
    return { names: [...names].slice(0, MOST_FOUND), taken: meant.length > 0 }
  },

  /** The line stays open, with the code that it came in by. */
  withdraw({ admission, line }) {
    const guest = line.phoneId === null ? undefined : admission.guest(line.phoneId)
    if (!guest) return null
    if (guest.playerId) refuse('already-in', 'You are in already. Ask the host to change it.')
    line.phoneId = null
    admission.remove(guest.id)
    return null
  },
}

export function visitor(needs: Needs, phoneId: string | null): Visitor {
  const guest = phoneId === null ? undefined : needs.admission.guest(phoneId)
  if (guest && needs.devices.onPhone(guest.id)) {
    return { status: 'admitted', name: guest.name, staff: true }
  }
  if (guest) return { status: guest.playerId ? 'admitted' : 'waiting', name: guest.name }
  const locked = needs.admission.settings.mode === 'locked'
  return { status: 'choosing', names: locked ? [] : tonightsNames(needs), locked }
}

/** Those in a match and then those checked in, leaving to a search any who have a phone. */
function tonightsNames({ admission, store, world }: Needs): string[] {
  const session = store.sessions.current(world.now())
  const attendees = session ? store.checkIns.attendees(session.id) : []
  const present = attendees.filter(({ goneHome }) => !goneHome).map(({ name }) => name)
  const seated = store.sittings
    .seated()
    .flatMap((sitting) => (sitting.matchId ? playersAt(sitting) : []))
    .map(({ name }) => name)
  const names = new Set([...seated, ...present.sort(byAlphabet)])
  for (const phoneId of admission.settings.present)
    names.delete(admission.guest(phoneId)?.name ?? '')
  return [...names].slice(0, MOST_OFFERED)
}
