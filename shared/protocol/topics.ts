import type { Person } from '../decks/deck'
import type { NamedToken } from '../seating/player-tokens'
import { NO_WISHES } from '../seating/wishes'
import { NO_ORDER } from './agenda'
import type { BackupNews } from './backups'
import type { RoomBoard } from './boards'
import type { SittingDecisions, TableDecision } from './decisions'
import type { DeckRow } from './decks'
import { NO_DEVICES, type Wifi } from './devices'
import type { Evening } from './evening'
import type { TableTimer } from './extra-time'
import { NO_GUEST_CARDS } from './guest-cards'
import type { Job } from './jobs'
import type { MatchRecord, MatchView } from './matches'
import type { Outcome } from './messages'
import type { MicrophoneView } from './microphone'
import type { PacksView } from './packs'
import type { Patch } from './patch'
import type { PhonesView } from './phones'
import { NO_PIN } from './pin'
import type { PlayerRow } from './players'
import type { PollView } from './polls'
import type { PrivateEventsView } from './private-events'
import type { RefereeCall, TableCall } from './referee-calls'
import type { WaitingReport } from './reports'
import { ROLES, type Role } from './roles'
import type { SavedRuleSet } from './rule-sets'
import type { OpenSheet, TableReport } from './score-sheets'
import { AUTOMATIC, BARE_SCREEN, type ScreenRow, type Skip } from './screens'
import type { Summary } from './summary'
import { NO_TABLES, type TableNames, type TableScores, type TableView } from './tables'
import type { TabletView, UnconfirmedHeat } from './tablets'
import type { Tournaments } from './tournaments'

/** Each goes up whenever its data changes, so that a page knows to ask for what it shows again. */
export type Editions = Record<'league' | 'library' | 'decks' | 'backups', number>

interface Terms<View> {
  /** What a page holds until it is told. */
  untold: View
  /** Who is sent it. */
  roles: readonly Role[]
  /** Whether it has lists that grow all evening, so that only what has changed is sent. */
  grows: boolean
  /** Whether it depends on the table that the page shows. */
  byTable: boolean
  /** Whether each screen has its own. */
  byScreen: boolean
  /** Whether it depends on the tournament that the page has open. */
  byTournament: boolean
}

const OWNER: Role[] = ['owner']
const PANELS: Role[] = ['owner', 'staff']
/** A table's tablet is told nothing of the rest of the room. */
const ROOM: Role[] = [...PANELS, 'screen']

function topic<View>(
  untold: View,
  roles: readonly Role[],
  ...terms: ('grows' | 'by table' | 'by screen' | 'by tournament')[]
): Terms<View> {
  return {
    untold,
    roles,
    grows: terms.includes('grows'),
    byTable: terms.includes('by table'),
    byScreen: terms.includes('by screen'),
    byTournament: terms.includes('by tournament'),
  }
}

/** All that a page can be told, in the order that it is sent. */
export const TOPICS = {
  /** It comes first, since it says whose all the other views are. */
  privateEvents: topic<PrivateEventsView | null>(null, [...PANELS, 'table']),
  /** A screen or a tablet is told only those of the names that it is shown. */
  playerTokens: topic<NamedToken[]>([], ROLES, 'grows', 'by table'),
  screen: topic(BARE_SCREEN, ROLES, 'grows'),
  showing: topic(AUTOMATIC, ['screen'], 'by screen'),
  screens: topic<ScreenRow[]>([], PANELS),
  screenUrl: topic('', OWNER),
  /** Whoever played last comes first. */
  players: topic<PlayerRow[]>([], PANELS, 'grows'),
  openMatches: topic<MatchRecord[]>([], PANELS, 'grows'),
  evening: topic<Evening | null>(null, PANELS, 'grows'),
  tables: topic(NO_TABLES, PANELS, 'grows'),
  /** Nothing that a guest can look at is told these. */
  wishes: topic(NO_WISHES, PANELS),
  tableNames: topic<TableNames>({}, ROOM),
  /** Empty while the panel is at a table. */
  scores: topic<TableScores[]>([], PANELS, 'grows', 'by table'),
  /** Null until it has been worked out, which a greeting does not wait for. */
  summary: topic<Summary | null>(null, ROOM, 'grows'),
  boards: topic<RoomBoard[]>([], ROOM, 'grows'),
  tournaments: topic<Tournaments>({}, ROOM, 'grows', 'by tournament'),
  order: topic(NO_ORDER, ROOM),
  /** The results that phones have reported, oldest first. */
  reports: topic<WaitingReport[]>([], PANELS, 'grows'),
  /** The score sheets that are being typed, oldest first. */
  scoreSheets: topic<OpenSheet[]>([], PANELS, 'grows'),
  tableSheet: topic<OpenSheet | null>(null, ['table'], 'grows', 'by table'),
  tableReport: topic<TableReport | null>(null, ['table'], 'grows', 'by table'),
  /** The calls for the referee, oldest first. */
  calls: topic<RefereeCall[]>([], PANELS),
  tableCall: topic<TableCall | null>(null, ['table'], 'by table'),
  decisions: topic<SittingDecisions[]>([], PANELS, 'grows'),
  tableDecision: topic<TableDecision | null>(null, ['table', 'screen'], 'by table'),
  /** Of the games that play to one. A tablet is told only its own table's. */
  timers: topic<TableTimer[]>([], ROLES, 'by table'),
  microphone: topic<MicrophoneView>({ listening: false, replay: null }, ROOM, 'by table'),
  packs: topic<PacksView>({ list: [], played: [] }, [...PANELS, 'table'], 'by table'),
  decks: topic<DeckRow[]>([], PANELS),
  ruleSets: topic<SavedRuleSet[]>([], PANELS),
  guestCards: topic(NO_GUEST_CARDS, OWNER, 'grows'),
  job: topic<Job | null>(null, OWNER),
  backups: topic<BackupNews>({ failure: null }, OWNER),
  phones: topic<PhonesView | null>(null, PANELS, 'grows'),
  devices: topic(NO_DEVICES, OWNER),
  wifi: topic<Wifi | null>(null, ['owner', 'screen'], 'by screen'),
  pin: topic(NO_PIN, OWNER),
  editions: topic<Editions>({ league: 0, library: 0, decks: 0, backups: 0 }, PANELS),
  /** Whether the room relies on the host's computer, so that its display must stay on. */
  inUse: topic(false, PANELS),
  unconfirmedHeats: topic<UnconfirmedHeat[]>([], PANELS),
  tablet: topic<TabletView | null>(null, ['table'], 'by table'),
  table: topic<TableView | null>(null, ROLES, 'by table'),
  /** The faces of the match's cards, by id. It comes before any view that needs it. */
  people: topic<Person[]>([], ROLES, 'by table'),
  match: topic<MatchView | null>(null, ROLES, 'by table'),
  poll: topic<PollView | null>(null, ROLES, 'by table'),
}

export type Topic = keyof typeof TOPICS
export type Views = { [Name in Topic]: (typeof TOPICS)[Name]['untold'] }

/** A view comes whole, as `{ type, [type]: view }`, or as a patch to the one before. */
export type ViewMessage = { type: Topic; patch?: Patch } & Partial<Views>
export type HostMessage = ViewMessage | Outcome | Skip
