import type { Seat } from '@shared/engine/seats'
import type { PhoneTopic, PhoneViews } from '@shared/protocol/phone-messages'
import { logError } from '../../log/log'
import type { Services } from '../services'
import type { Topic } from '../topics'
import type { Guest } from './door'
import { visitor } from './newcomers'
import { phoneTable } from './night/table-view'
import { ownCardsFor } from './own-cards/views'
import { facesFor, phoneMatch } from './table-views'

/** Each view is built from no more than its audience may know. */
type Source<View> = { follows: Topic[] } & (
  | { for: 'anybody'; build(services: Services, guest: Guest | undefined): View }
  | { for: 'seat'; build(services: Services, seat: Seat | null): View }
  | { for: 'player'; build(services: Services, playerId: string): View }
)

/** In the order that they are sent. All of them follow `phones` too. */
const SOURCES: { [Name in PhoneTopic]: Source<PhoneViews[Name]> } = {
  venue: {
    follows: ['stage'],
    for: 'anybody',
    build({ table: { settings } }) {
      const { theme, reducedMotion, venueName } = settings
      return { theme, reducedMotion, venueName }
    },
  },
  faces: { follows: ['people', 'match'], for: 'seat', build: facesFor },
  match: { follows: ['match'], for: 'seat', build: phoneMatch },
  ballot: { follows: ['poll'], for: 'player', build: ({ polls }, id) => polls.paperFor(id) },
  table: {
    follows: ['tournament', 'slips'],
    for: 'player',
    build: ({ floor }, playerId) => phoneTable(floor.scene, playerId),
  },
  roundTimer: { follows: ['tournament'], for: 'player', build: ({ floor }) => floor.timer },
  standings: {
    follows: ['tournament', 'board'],
    for: 'player',
    build: ({ floor }, playerId) => floor.standingsFor(playerId),
  },
  ownCards: { follows: ['decks'], for: 'player', build: ownCardsFor },
  you: { follows: ['lobby', 'evening'], for: 'anybody', build: visitor },
}

export function phoneTopicsAfter(published: Topic[]): PhoneTopic[] {
  return (Object.keys(SOURCES) as PhoneTopic[]).filter((name) =>
    published.some((topic) => topic === 'phones' || SOURCES[name].follows.includes(topic)),
  )
}

/** Makes the messages of one publication. Phones that may know the same share the work. */
export class PhoneViewer {
  private readonly made = new Map<string, string | null>()

  constructor(private readonly services: Services) {}

  /** Null where the phone has not been let in far enough, or its view could not be made. */
  message(topic: PhoneTopic, guest: Guest | undefined): string | null {
    const { services } = this
    const source: Source<unknown> = SOURCES[topic]
    if (source.for === 'anybody') {
      return this.once(topic, guest?.id, () => source.build(services, guest))
    }
    if (!guest?.playerId) return null
    const { playerId } = guest
    if (source.for === 'player') {
      return this.once(topic, playerId, () => source.build(services, playerId))
    }
    const seat = services.table.match?.seatOf(playerId) ?? null
    return this.once(topic, seat, () => source.build(services, seat))
  }

  private once(topic: PhoneTopic, audience: unknown, build: () => unknown): string | null {
    const key = `${topic} ${String(audience)}`
    if (!this.made.has(key)) this.made.set(key, worded(topic, build))
    return this.made.get(key) ?? null
  }
}

/** A fault in one view must keep no other from being sent. */
function worded(topic: PhoneTopic, build: () => unknown): string | null {
  try {
    return JSON.stringify({ type: topic, [topic]: build() })
  } catch (error) {
    logError('A view could not be made for a phone', error)
    return null
  }
}
