import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import { byAlphabet, nameKey } from '@shared/engine/text'
import { playersMeant } from '@shared/league/names'
import type { Envelope } from '@shared/protocol/commands'
import { joinSchema, searchSchema } from '@shared/protocol/phone-commands'
import type { PhoneReplies, Visitor } from '@shared/protocol/phone-messages'
import { Allowances } from '../allowance'
import { LIMITS } from '../limits'
import { Recent } from '../recent'
import type { Services } from '../services'
import { namesAlike } from './alike-names'
import type { Guest } from './door'
import type { Line } from './line'

const MOST_OFFERED = 60
const MOST_FOUND = 8
const JOINS_REMEMBERED = 200

/** What a phone can do before it has been let in: look for its name, give it, and take it back. */
export class Newcomers {
  private readonly joins: Allowances
  /** For a phone that lost its connection before it heard its token, and asks again. */
  private readonly joined = new Recent<{ phoneId: string; token: string }>(JOINS_REMEMBERED)

  constructor(private readonly services: Services) {
    this.joins = new Allowances(LIMITS.joinsByAddress, () => services.world.uptime())
  }

  join(line: Line, command: Envelope): PhoneReplies['join'] {
    const { door, publish } = this.services
    const { name } = parseOrRefuse(joinSchema, command, 'The name')
    const key = JSON.stringify([line.address, command.id, name])
    const earlier = this.joined.get(key)
    const guest = earlier && door.guest(earlier.phoneId) ? earlier : this.joinAfresh(line, name)
    this.joined.set(key, guest)
    if (line.phoneId === null) {
      line.phoneId = guest.phoneId
      publish('phones', 'stage')
    }
    return { token: guest.token }
  }

  search(command: Envelope): PhoneReplies['search'] {
    const { door, store } = this.services
    const key = nameKey(parseOrRefuse(searchSchema, command, 'The search').text)
    if (door.settings.mode === 'locked' || key === '') return { names: [] }
    return { names: store.players.search(key, MOST_FOUND) }
  }

  alike(command: Envelope): PhoneReplies['alike'] {
    const { name } = parseOrRefuse(joinSchema, command, 'The name')
    if (this.services.door.settings.mode === 'locked') return { names: [], taken: false }
    const { players } = this.services.store
    const meant = players.byName(name) ? [] : playersMeant(name, players.withOtherNames())
    const names = new Set([...meant.map((one) => one.name), ...namesAlike(this.services, name)])
    return { names: [...names].slice(0, MOST_FOUND), taken: meant.length > 0 }
  }

  /** The line stays open, with the code that it came in by. */
  withdraw(line: Line): null {
    const { door } = this.services
    const guest = line.phoneId === null ? undefined : door.guest(line.phoneId)
    if (!guest) return null
    if (guest.playerId) refuse('already-in', 'You are in already. Ask the host to change it.')
    line.phoneId = null
    door.remove(guest.id)
    return null
  }

  private joinAfresh(line: Line, name: string): { phoneId: string; token: string } {
    if (line.phoneId !== null) refuse('already-joined', 'This phone has given a name already.')
    const allowance = this.joins.of(line.address)
    if (allowance.isSpent) {
      refuse('too-many-joins', 'Too many names have come from here. Try again in a minute.')
    }
    const guest = this.services.door.join(name)
    allowance.spend()
    return guest
  }
}

export function visitor(services: Services, guest: Guest | undefined): Visitor {
  if (guest && services.door.isRemote(guest.id)) {
    return { status: 'admitted', name: guest.name, remote: true }
  }
  if (guest) return { status: guest.playerId ? 'admitted' : 'waiting', name: guest.name }
  const locked = services.door.settings.mode === 'locked'
  return { status: 'choosing', names: locked ? [] : tonightsNames(services), locked }
}

/** Those at the table and then those checked in, leaving to a search any who have a phone. */
function tonightsNames({ door, store, table, world }: Services): string[] {
  const session = store.sessions.current(world.now())
  const attendees = session ? store.checkIns.attendees(session.id) : []
  const present = attendees.filter(({ goneHome }) => !goneHome).map(({ name }) => name)
  const seated = (table.match?.names ?? []).filter(
    (name) => store.players.byName(name)?.status === 'active',
  )
  const names = new Set([...seated, ...present.sort(byAlphabet)])
  for (const phoneId of door.settings.present) names.delete(door.guest(phoneId)?.name ?? '')
  return [...names].slice(0, MOST_OFFERED)
}
