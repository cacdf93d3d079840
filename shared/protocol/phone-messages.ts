import type { Seat } from '../base/seats'
import type { Person } from '../decks/deck'
import type { NamedToken } from '../seating/player-tokens'
import type { Decision } from './decisions'
import type { TableTimer } from './extra-time'
import type { PhoneOwnCards } from './guest-cards'
import type { MatchView } from './matches'
import type { Outcome } from './messages'
import type { Patch } from './patch'
import type { ReportingReplies, PhoneStandings, PhoneTable } from './phone-table'
import type { TokenOffer } from './player-tokens'
import type { BallotPaper } from './polls'
import type { TableCall } from './referee-calls'
import type { GuestSheet, GuestSheetReplies } from './score-sheets'
import type { Settings } from './settings'
import type { RoundTimer } from './tournaments'

/** Why the host hung up on a phone, beside `UNKNOWN_TOKEN`. */
export const WRONG_CODE = 4403
export const OPEN_ELSEWHERE = 4409
export const PHONES_OFF = 4410
export const TOO_MANY_CODES = 4429

export type Visitor =
  /** It has the code. `names` are tonight's people who have no phone yet. */
  | { status: 'choosing'; names: string[]; locked: boolean }
  | { status: 'waiting'; name: string }
  /** With `staff`, its token opens the staff's panel too. */
  | { status: 'admitted'; name: string; staff?: true }

export type Venue = Pick<Settings, 'theme' | 'reducedMotion' | 'venueName'>

export interface PhoneMatch<View = unknown, Event = unknown> extends Pick<
  MatchView<View, Event>,
  | 'id'
  | 'game'
  | 'revision'
  | 'turn'
  | 'names'
  | 'view'
  | 'happened'
  | 'finished'
  | 'amendment'
  | 'timer'
> {
  /** Null for a guest who only watches, and is told what the big screen is. */
  seat: Seat | null
  /** The name of the drawn team that plays this seat. */
  team?: string
  /** What a move or a tap is an answer to. No two prompts ever have the same id. */
  prompt: string
  /** While something hides the cards on the big screen, when no tap counts. */
  covered: boolean
}

/** Each is sent whenever it changes: whole, as `{ type, [type]: view }`, or as a patch. */
export interface PhoneViews {
  venue: Venue
  you: Visitor
  /** This guest's own, and those of the names in their match, at their table and on their sheets. */
  playerTokens: NamedToken[]
  /** The faces of the cards that this phone can see, by id. */
  faces: Record<number, Person>
  match: PhoneMatch | null
  /** Null with no check-in, no tournament and no table to tell of, until the evening is ended. */
  table: PhoneTable | null
  /** The score sheets that this guest may type on. */
  sheets: GuestSheet[]
  roundTimer: RoundTimer | null
  standings: PhoneStandings | null
  /** While the room is being asked, unless this player is involved. */
  ballot: BallotPaper | null
  /** Null for somebody who is at no table. */
  call: TableCall | null
  /** What has just been decided at this player's table. */
  decision: Decision | null
  /** The timer of this player's table, once it has been given any. */
  extraTime: TableTimer | null
  ownCards: PhoneOwnCards | null
}

/** What a phone holds until it is told, in the order that the views are sent. */
export const UNTOLD_PHONE: PhoneViews = {
  venue: { theme: 'dark', reducedMotion: false, venueName: '' },
  playerTokens: [],
  faces: {},
  match: null,
  ballot: null,
  table: null,
  // After the table, which says why a sheet has gone.
  sheets: [],
  roundTimer: null,
  standings: null,
  call: null,
  decision: null,
  extraTime: null,
  ownCards: null,
  you: { status: 'choosing', names: [], locked: false },
}

export type PhoneTopic = keyof PhoneViews

export type PhoneViewMessage = { type: PhoneTopic; patch?: Patch } & Partial<PhoneViews>
export type PhoneMessage = PhoneViewMessage | Outcome

/** The commands that answer with more than null. */
interface PhoneReplies extends ReportingReplies, GuestSheetReplies {
  join: { token: string }
  search: { names: string[] }
  /** `taken`: joining under the name as it was typed would mean one of these. */
  alike: { names: string[]; taken: boolean }
  playerTokenOffer: TokenOffer
  clock: { probe: string }
  /** `elsewhere`: another deck has a card that looks like theirs. */
  withdrawCard: { elsewhere: boolean }
}

export type PhoneReply<Type> = Type extends keyof PhoneReplies ? PhoneReplies[Type] : null
