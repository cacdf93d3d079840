import type { Person } from '../decks/deck'
import { NO_ORDER } from './agenda'
import type { BackupNews } from './backups'
import type { DeckRow } from './decks'
import type { Evening } from './evening'
import { NO_GUEST_CARDS } from './guest-cards'
import type { Job } from './jobs'
import type { MatchRecord, MatchView } from './matches'
import type { Outcome } from './messages'
import type { MicrophoneView } from './microphone'
import type { PacksView } from './packs'
import type { Patch } from './patch'
import type { PhonesView } from './phones'
import type { PlayerRow } from './players'
import type { PollView } from './polls'
import type { PrivateEventsView } from './private-events'
import type { WaitingReport } from './reports'
import { BARE_SCREEN } from './screens'
import type { Summary } from './summary'
import type { TournamentView } from './tournaments'

/** Each goes up whenever its data changes, so that a page knows to ask for what it shows again. */
export type Editions = Record<'league' | 'decks' | 'backups', number>

interface Terms<View> {
  /** What a page holds until it is told. */
  untold: View
  /** Whether a big screen is sent it, as well as the panels. */
  forScreens: boolean
  /** Whether it has lists that grow all evening, so that only what has changed is sent. */
  grows: boolean
}

function topic<View>(untold: View, ...terms: ('for screens' | 'grows')[]): Terms<View> {
  return { untold, forScreens: terms.includes('for screens'), grows: terms.includes('grows') }
}

/** All that a panel or a big screen is told, in the order that it is sent. */
export const TOPICS = {
  /** It comes first, since it says whose all the other views are. */
  privateEvents: topic<PrivateEventsView | null>(null),
  screen: topic(BARE_SCREEN, 'for screens', 'grows'),
  screenUrl: topic(''),
  /** Whoever played last comes first. */
  players: topic<PlayerRow[]>([], 'grows'),
  openMatches: topic<MatchRecord[]>([], 'grows'),
  evening: topic<Evening | null>(null, 'grows'),
  /** Null until it has been worked out, which a greeting does not wait for. */
  summary: topic<Summary | null>(null, 'for screens', 'grows'),
  tournament: topic<TournamentView | null>(null, 'for screens', 'grows'),
  order: topic(NO_ORDER, 'for screens'),
  /** The results that phones have reported, oldest first. */
  reports: topic<WaitingReport[]>([], 'grows'),
  microphone: topic<MicrophoneView>({ listening: false, replay: null }, 'for screens'),
  packs: topic<PacksView>({ list: [], played: [] }),
  decks: topic<DeckRow[]>([]),
  guestCards: topic(NO_GUEST_CARDS, 'grows'),
  job: topic<Job | null>(null),
  backups: topic<BackupNews>({ failure: null }),
  phones: topic<PhonesView | null>(null, 'grows'),
  editions: topic<Editions>({ league: 0, decks: 0, backups: 0 }),
  /** The faces of the match's cards, by id. It comes before any view that needs it. */
  people: topic<Person[]>([], 'for screens'),
  match: topic<MatchView | null>(null, 'for screens'),
  poll: topic<PollView | null>(null, 'for screens'),
}

export type Topic = keyof typeof TOPICS
export type Views = { [Name in Topic]: (typeof TOPICS)[Name]['untold'] }

/** A view comes whole, as `{ type, [type]: view }`, or as a patch to the one before. */
export type ViewMessage = { type: Topic; patch?: Patch } & Partial<Views>
export type HostMessage = ViewMessage | Outcome
