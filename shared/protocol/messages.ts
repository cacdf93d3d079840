import type { BackupReplies } from './backups'
import type { CommandType } from './commands'
import type { DecisionReplies } from './decisions'
import type { DeckImportReplies } from './deck-imports'
import type { GameImportReplies } from './game-imports'
import type { DeckReplies } from './decks'
import type { ErasureReplies } from './erasure'
import type { EveningReplies } from './evening'
import type { GroupReplies } from './groups'
import type { ImportReplies } from './imports'
import type { LeagueReplies } from './league'
import type { LibraryReplies } from './library'
import type { MatchReplies } from './matches'
import type { ForeseenTokenReplies } from './player-tokens'
import type { PrivateEventReplies } from './private-events'
import type { ResultReplies } from './results'
import type { Role } from './roles'
import type { RulingReplies } from './rulings'
import type { ScoreSheetReplies } from './score-sheets'
import type { ScreenReplies } from './screens'
import type { TableReplies } from './tables'
import type { TournamentReplies } from './tournaments'

/** The close code of a socket whose token the host does not know. */
export const UNKNOWN_TOKEN = 4401
/** The close codes for a device that has to wait, and dial again. */
export const ASKING_TO_PAIR = 4402
export const EVENING_NOT_OPEN = 4411
/** The close code for a new screen whose token has made as many as it may. */
export const TOO_MANY_SCREENS = 4429
/** The close code for a page whose first views could not be made. */
export const INTERNAL_ERROR = 1011

interface Replies
  extends
    MatchReplies,
    TableReplies,
    DecisionReplies,
    DeckReplies,
    ErasureReplies,
    EveningReplies,
    GroupReplies,
    BackupReplies,
    PrivateEventReplies,
    ResultReplies,
    RulingReplies,
    ScoreSheetReplies,
    ScreenReplies,
    LibraryReplies,
    ForeseenTokenReplies,
    LeagueReplies,
    DeckImportReplies,
    GameImportReplies,
    TournamentReplies,
    ImportReplies {}

export type Reply<Type extends CommandType> = Type extends keyof Replies ? Replies[Type] : null

/** What any socket may be told beside its views. */
export type Outcome =
  /** Ends the views that greet a new connection. */
  | { type: 'ready'; role?: Role; deviceId?: string }
  | { type: 'ack'; id: string; reply: unknown }
  /** With no id, it answers an unreadable message, or a timer's move that failed. */
  | { type: 'refusal'; id: string | null; code: string; message: string }
