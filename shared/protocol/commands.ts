import { z } from 'zod'
import { orderSchemas } from './agenda'
import { backupSchemas } from './backups'
import { decisionSchemas } from './decisions'
import { deckImportSchemas } from './deck-imports'
import { deckSchemas } from './decks'
import { deviceSchemas } from './devices'
import { erasureSchemas } from './erasure'
import { eveningSchemas } from './evening'
import { extraTimeSchemas } from './extra-time'
import { id, tableId } from './fields'
import { gameImportSchemas } from './game-imports'
import { groupSchemas } from './groups'
import { guestCardSchemas } from './guest-cards'
import { importSchemas } from './imports'
import { leagueSchemas } from './league'
import { librarySchemas } from './library'
import { matchSchemas } from './matches'
import { microphoneSchemas } from './microphone'
import { packSchemas } from './packs'
import { phoneSchemas } from './phones'
import { pinSchemas } from './pin'
import { foreseenTokenSchemas } from './player-tokens'
import { playerSchemas } from './players'
import { pollSchemas } from './polls'
import { privateEventSchemas } from './private-events'
import { callSchemas } from './referee-calls'
import { reportSchemas } from './reports'
import { resultSchemas } from './results'
import { ruleSetSchemas } from './rule-sets'
import { rulingSchemas } from './rulings'
import { scoreSheetSchemas } from './score-sheets'
import { screenId, screenSchemas } from './screens'
import { tableSchemas } from './tables'
import { tournamentSchemas } from './tournaments'

/** The first message on a socket. */
export const helloSchema = z.object({
  type: z.literal('hello'),
  token: z.string().max(200),
  /** The table that a panel has open. Left out, it opens in the room's only match. */
  tableId: tableId.nullable().optional(),
  /** The tournament that a panel has open. */
  tournamentId: id.nullable().optional(),
  /** Tells apart the screens that share a token. */
  screenKey: screenId.optional(),
})

/** What every later message has, beside the fields of its command. */
export const envelopeSchema = z.looseObject({
  id,
  type: z.string().max(100),
  /** The `CONFIRMATIONS` that the referee has said yes to. One yes answers no other question. */
  confirmed: z.array(z.string().max(100)).max(20).optional(),
})

export type Envelope = z.infer<typeof envelopeSchema>

export const commandSchemas = {
  ...playerSchemas,
  ...matchSchemas,
  ...tableSchemas,
  ...screenSchemas,
  ...phoneSchemas,
  ...deviceSchemas,
  ...pinSchemas,
  ...pollSchemas,
  ...decisionSchemas,
  ...callSchemas,
  ...extraTimeSchemas,
  ...microphoneSchemas,
  ...deckSchemas,
  ...guestCardSchemas,
  ...erasureSchemas,
  ...packSchemas,
  ...ruleSetSchemas,
  ...groupSchemas,
  ...importSchemas,
  ...deckImportSchemas,
  ...gameImportSchemas,
  ...eveningSchemas,
  ...orderSchemas,
  ...backupSchemas,
  ...privateEventSchemas,
  ...resultSchemas,
  ...rulingSchemas,
  ...reportSchemas,
  ...scoreSheetSchemas,
  ...librarySchemas,
  ...foreseenTokenSchemas,
  ...leagueSchemas,
  ...tournamentSchemas,
}

export type CommandType = keyof typeof commandSchemas
export type Fields<Type extends CommandType> = z.infer<(typeof commandSchemas)[Type]>
