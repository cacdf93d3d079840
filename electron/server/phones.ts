import { refuse } from '@shared/base/refusal'
import type { Seat } from '@shared/base/seats'
import type { Envelope } from '@shared/protocol/commands'
import {
  newcomerSchemas,
  phoneCommandSchemas,
  type NewcomerType,
  type PhoneCommandType,
  type PhoneRequests,
} from '@shared/protocol/phone-commands'
import {
  UNTOLD_PHONE,
  type PhoneReply,
  type PhoneTopic,
  type PhoneViews,
} from '@shared/protocol/phone-messages'
import type { Protocol } from './channel'
import { AllowList } from './dispatch'
import type { Line } from './line'
import type { Wants } from './publisher'
import { Recent } from './recent'
import type { Wanted } from './views'

const REPEATS_REMEMBERED = 2000

/** What comes with the command of a phone that has been let in. */
interface PhoneCall {
  commandId: string
  phone: { id: string; playerId: string }
}

export type PhoneContext<Needs> = Needs & PhoneCall

export type PhoneHandlers<Needs, Types extends PhoneCommandType = PhoneCommandType> = {
  [Type in Types]: (context: PhoneContext<Needs>, fields: PhoneRequests[Type]) => PhoneReply<Type>
}

/** What comes with the command of a phone that may have no more than the room's code. */
interface NewcomerCall {
  commandId: string
  line: Line
}

export type NewcomerHandlers<Needs> = {
  [Type in NewcomerType]: (
    context: Needs & NewcomerCall,
    fields: PhoneRequests[Type],
  ) => PhoneReply<Type>
}

/** The table that a phone follows. A null seat only watches. */
interface Place {
  tableId: number | null
  seat: Seat | null
}

/** Each view is built from no more than its audience may know. */
type Audience<View> =
  | { for: 'anybody'; build: () => View }
  | { for: 'phone'; build: (phoneId: string | null) => View }
  | { for: 'everybody in'; build: () => View }
  | { for: 'player'; grows?: boolean; build: (playerId: string) => View }
  | { for: 'seat'; build: (place: Place) => View }

export type PhoneTopics = { [Name in PhoneTopic]: Audience<PhoneViews[Name]> }

interface Served {
  newcomerCommands: NewcomerHandlers<unknown>
  commands: PhoneHandlers<unknown>
  topics: PhoneTopics
  /** Null until the phone has been let in. */
  playerOf: (phoneId: string) => string | null
  placeOf: (playerId: string) => Place
}

/** Phones have lists of their own, so that nothing which is added for the referee can reach one. */
export function phoneProtocol(served: Served): Protocol<Line> {
  const forNewcomers = new AllowList<NewcomerType, NewcomerCall>(
    newcomerSchemas,
    served.newcomerCommands,
  )
  const forPlayers = new AllowList<PhoneCommandType, PhoneCall>(
    phoneCommandSchemas,
    served.commands,
  )
  /** A move's id is stored with it. This does for the commands that are not. */
  const obeyed = new Recent(REPEATS_REMEMBERED)

  function wants({ phoneId }: Line): Wants {
    const playerId = phoneId === null ? null : served.playerOf(phoneId)
    const place = playerId === null ? { tableId: null, seat: null } : served.placeOf(playerId)
    const views = (Object.keys(UNTOLD_PHONE) as PhoneTopic[]).flatMap((topic): Wanted | [] => {
      const audience: Audience<unknown> = served.topics[topic]
      const view = <Who>(who: Who, build: (who: Who) => unknown): Wanted => {
        const key = `phone ${topic} ${JSON.stringify(who)}`
        return { topic, key, grows: 'grows' in audience && audience.grows, build: () => build(who) }
      }
      if (audience.for === 'anybody') return view(null, audience.build)
      if (audience.for === 'phone') return view(phoneId, audience.build)
      if (playerId === null) return []
      if (audience.for === 'everybody in') return view(null, audience.build)
      return audience.for === 'seat' ? view(place, audience.build) : view(playerId, audience.build)
    })
    // Those at the table must not wait behind a room of onlookers.
    return { rank: place.seat === null ? 3 : 2, views }
  }

  function obey(line: Line, command: Envelope): unknown {
    const { type } = command
    if (forNewcomers.has(type)) {
      return forNewcomers.dispatch(type, { commandId: command.id, line }, command)
    }
    const { phoneId: id } = line
    const playerId = id && served.playerOf(id)
    if (!id || !playerId) refuse('not-admitted', 'Wait for the host to let you in.')
    if (!forPlayers.has(type)) refuse('not-allowed', 'A phone cannot do that. Ask the host.')
    // Under its own name, so that no phone can use up or ask after another's command id.
    const commandId = `${id}:${command.id}`
    if (obeyed.has(commandId)) return null
    const reply = forPlayers.dispatch(type, { commandId, phone: { id, playerId } }, command)
    if (reply === null) obeyed.set(commandId, true)
    return reply
  }

  return { wants, obey }
}
