import type { Result, RoundScore } from '../engine/result'
import type { Seat } from '../engine/seats'
import type { Person } from '../people/deck'
import type { BackupNews, BackupReplies } from './backups'
import type { Board, BoardResult } from './board'
import type { ErasureReplies } from './erasure'
import type { CommandType, Cover } from './commands'
import type { DeckImportReplies } from './deck-imports'
import type { DeckReplies, DeckRow } from './decks'
import type { Evening, EveningReplies } from './evening'
import type { GroupReplies, NamedLineup } from './groups'
import type { GuestCardsView } from './guest-cards'
import type { ImportReplies } from './imports'
import type { LeagueReplies } from './league'
import type { MicrophoneView } from './microphone'
import type { Joining, PhonesView } from './phones'
import type { PacksView } from './packs'
import type { PollView } from './polls'
import type { PrivateEventReplies, PrivateEventsView } from './private-events'
import type { ResultReplies } from './results'
import type { OrderView } from './running-order'
import type { Settings } from './settings'
import type { WaitingSlip } from './slips'
import type { TournamentReplies, TournamentView } from './tournaments'

export type Role = 'referee' | 'screen'

/** The close code of a socket whose token the host does not know. */
export const UNKNOWN_TOKEN = 4401
/** The close code for a page whose first views could not be made. */
export const INTERNAL_ERROR = 1011

/** What surrounds any game, on every surface. */
export interface Stage {
  settings: Settings
  cover: Cover
  /** Where the venue's logo is served. Each new logo has a new path. */
  logoPath: string | null
  /** How many big screens are connected. With none, the panel shares its display with the room. */
  screens: number
  /** The seats at the table whose player has a phone connected. */
  phoneSeats: Seat[]
  /** Null while no phone can join. */
  joining: Joining | null
}

export interface TimerView {
  frozen: boolean
  /** What was left of a countdown when this was sent. The time to a paced move is never told. */
  countdownMs: number | null
}

/** What the referee has made of a finished match's result. With null, it counts nowhere. */
export interface Amendment {
  result: BoardResult | null
}

export interface MatchView<View = unknown, Event = unknown> {
  id: string
  game: string
  revision: number
  /** Tells this turn from every other in the match. What is typed or picked belongs to one. */
  turn: number
  /** Players' names by seat. */
  names: string[]
  /** Who plays the seats, if teams were drawn for this match. */
  lineup?: NamedLineup
  /** The sides are a tournament's teams, which cannot be mixed. */
  fixedSides?: boolean
  view: View
  /** The latest events, oldest first. */
  log: Event[]
  /** What the entry that made this revision showed the room. Empty after an undo. */
  happened: Event[]
  canUndo: boolean
  canRedo: boolean
  finished: boolean
  /** It is shown in place of `view`, which has the match as it was played. */
  amendment?: Amendment
  timer: TimerView
  spotlight: unknown
}

export interface PlayerRow {
  id: string
  /** With the nickname, if there is one: "Sam (tall)". */
  name: string
  nickname: string | null
  /** The keys of the names that were merged into theirs, and still mean them. */
  mergedNames: string[]
  /** The keys of their other old names, which somebody else may take. */
  formerNames: string[]
  archived: boolean
  /** How many dealt matches they have sat in. */
  matches: number
  /** Whether any match, result or points refer to them, so that they cannot simply be deleted. */
  hasHistory: boolean
}

export interface MatchRecord {
  id: string
  game: string
  /** The title that the room saw, where the options changed it. */
  playedAs?: string
  /** The session's local date, as YYYY-MM-DD. */
  date: string
  startedAt: number
  names: string[]
  rounds: RoundScore[]
  finished: boolean
  /** Null while the match is open, or once its result is void. */
  result: Result | null
}

/** What only the referee is told. */
export interface Lobby {
  /** Whoever played last comes first. */
  players: PlayerRow[]
  openMatches: MatchRecord[]
  screenUrl: string
}

/** A long piece of work, such as an import, of which there is one at a time. */
export interface Chore {
  /** "Importing results". */
  label: string
  /** From 0 to 1, or null while that is not known. */
  progress: number | null
}

interface Replies
  extends
    DeckReplies,
    ErasureReplies,
    EveningReplies,
    GroupReplies,
    BackupReplies,
    PrivateEventReplies,
    ResultReplies,
    LeagueReplies,
    DeckImportReplies,
    TournamentReplies,
    ImportReplies {
  'match.start': { matchId: string }
  'match.move': { revision: number }
  'match.undo': { revision: number }
  'match.redo': { revision: number }
  'match.secret': { secret: unknown }
  'history.match': MatchRecord
  'history.log': { log: unknown[]; people: Person[] }
}

export type Reply<Type extends CommandType> = Type extends keyof Replies ? Replies[Type] : null

export type HostMessage =
  | { type: 'stage'; stage: Stage }
  | { type: 'match'; match: MatchView | null }
  /** The faces of the match's cards, by id. It comes before any view that needs it. */
  | { type: 'people'; people: Person[] }
  | { type: 'poll'; poll: PollView | null }
  | { type: 'lobby'; lobby: Lobby }
  | { type: 'evening'; evening: Evening }
  /** Null until it has been worked out, which the greeting does not wait for. */
  | { type: 'board'; board: Board | null }
  | { type: 'tournament'; tournament: TournamentView | null }
  | { type: 'order'; order: OrderView }
  | { type: 'microphone'; microphone: MicrophoneView }
  | { type: 'packs'; packs: PacksView }
  | { type: 'decks'; decks: DeckRow[]; guestCards: GuestCardsView }
  | { type: 'chore'; chore: Chore | null }
  | { type: 'backups'; backups: BackupNews }
  /** It opens a greeting, since it says whose all the other views are. */
  | { type: 'privateEvents'; privateEvents: PrivateEventsView }
  /** The results that phones have reported, oldest first. */
  | { type: 'slips'; slips: WaitingSlip[] }
  | { type: 'phones'; phones: PhonesView }
  | Outcome

/** What any socket may be told beside its views. */
export type Outcome =
  /** Ends the views that greet a new connection. */
  | { type: 'ready'; role?: Role }
  | { type: 'ack'; id: string; reply: unknown }
  /** With no id, it answers an unreadable message, or a timer's move that failed. */
  | { type: 'refusal'; id: string | null; code: string; message: string }
