import type { HostMessage, Outcome, Role } from '@shared/protocol/messages'
import type { BoardKeeper } from './board-keeper'
import { eveningView } from './evening-view'
import type { Client } from './host'
import { guestCardsView } from './phones/own-cards/views'
import type { Phones } from './phones/phones'
import { joiningView, phonesView } from './phones/referee-view'
import { orderView } from './running-order/view'
import type { Services } from './services'
import { tournamentView } from './tournament/view'
import { matchRecord, matchView } from './views'

/** `evening` is published whenever anything that standings are made from has changed. */
export type Topic = Exclude<HostMessage, Outcome>['type']

/** All that a message is made from. */
export interface Sources extends Services {
  phones: Phones
  board: BoardKeeper
  clients: Client[]
  screenUrl: string
}

interface Telling<Name extends Topic> {
  for: 'referee' | 'both'
  /** It goes out again whenever one of these does. */
  follows?: Topic[]
  build(sources: Sources, role: Role): Omit<Extract<HostMessage, { type: Name }>, 'type'>
}

/** In the order that greets a new connection. */
const TOPICS: { [Name in Topic]: Telling<Name> } = {
  privateEvents: {
    for: 'referee',
    follows: ['decks'],
    build: ({ privateEvents }) => ({ privateEvents: privateEvents.view }),
  },
  stage: {
    for: 'both',
    build(sources) {
      const { settings, cover } = sources.table
      const logoPath = sources.store.settings.recall('logoPath') ?? null
      const screens = sources.clients.filter((client) => client.role === 'screen').length
      const phoneSeats = sources.phones.seats
      const joining = joiningView(sources)
      return { stage: { settings, cover, logoPath, screens, phoneSeats, joining } }
    },
  },
  lobby: {
    for: 'referee',
    build({ store, screenUrl }) {
      const openMatches = store.matches.open().map((heading) => matchRecord(store, heading))
      return { lobby: { players: store.players.list(), openMatches, screenUrl } }
    },
  },
  evening: { for: 'referee', build: (sources) => ({ evening: eveningView(sources) }) },
  board: { for: 'both', build: ({ board }) => ({ board: board.current }) },
  // Any result may be a heat's or end a step, and any player be an entrant.
  tournament: {
    for: 'both',
    follows: ['evening'],
    build: (sources, role) => ({ tournament: tournamentView(sources, role) }),
  },
  // The deck in play may rename a step's game.
  order: {
    for: 'both',
    follows: ['evening', 'decks'],
    build: (sources, role) => ({ order: orderView(sources, role) }),
  },
  slips: { for: 'referee', build: ({ floor }) => ({ slips: floor.waiting }) },
  microphone: {
    for: 'both',
    build: ({ microphones }, role) => ({ microphone: microphones.view(role) }),
  },
  packs: {
    for: 'referee',
    build({ store, world }) {
      const session = store.sessions.current(world.now())
      const played = session ? store.packs.playedIn(session.id) : []
      return { packs: { list: store.packs.list(), played } }
    },
  },
  decks: {
    for: 'referee',
    build: (sources) => ({
      decks: sources.store.decks.list(),
      guestCards: guestCardsView(sources),
    }),
  },
  chore: { for: 'referee', build: ({ chores }) => ({ chore: chores.current }) },
  backups: {
    for: 'referee',
    build: ({ store }) => ({ backups: { failure: store.backups.dailyFailure } }),
  },
  phones: {
    for: 'referee',
    build(sources) {
      const isConnected = (phoneId: string): boolean =>
        sources.phones.isConnected(phoneId) ||
        sources.clients.some(({ remote }) => remote?.phoneId === phoneId)
      return { phones: phonesView(sources, isConnected) }
    },
  },
  people: { for: 'both', build: ({ table }) => ({ people: table.match?.people ?? [] }) },
  match: { for: 'both', build: ({ table }, kind) => ({ match: matchView(table, { kind }) }) },
  poll: { for: 'both', build: ({ polls }) => ({ poll: polls.view }) },
}

export const EVERY_TOPIC = Object.keys(TOPICS) as Topic[]

export function topicsFor(role: Role, among = EVERY_TOPIC): Topic[] {
  return among.filter((topic) => role === 'referee' || TOPICS[topic].for === 'both')
}

export function withFollowers(topics: Topic[]): Topic[] {
  const followers = EVERY_TOPIC.filter((name) =>
    topics.some((to) => TOPICS[name].follows?.includes(to)),
  )
  return [...new Set([...topics, ...followers])]
}

/** The whole of one topic, as a panel or a big screen may know it. */
export function messageAbout(topic: Topic, role: Role, sources: Sources): string {
  return JSON.stringify({ type: topic, ...TOPICS[topic].build(sources, role) })
}
