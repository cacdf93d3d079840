import { z } from 'zod'
import { backupSchemas } from './backups'
import { BOARD_CHOICES, WALL_CHOICES } from './board'
import { deckImportSchemas } from './deck-imports'
import { erasureSchemas } from './erasure'
import { deckSchemas } from './decks'
import { eveningSchemas } from './evening'
import { id, playerName } from './fields'
import { groupSchemas } from './groups'
import { guestCardSchemas } from './guest-cards'
import { importSchemas } from './imports'
import { leagueSchemas } from './league'
import { microphoneSchemas } from './microphone'
import { packSchemas } from './packs'
import { phoneSchemas } from './phones'
import { playerSchemas } from './players'
import { pollSchemas } from './polls'
import { privateEventSchemas } from './private-events'
import { resultSchemas } from './results'
import { orderSchemas } from './running-order'
import { settingsSchema } from './settings'
import { slipSchemas } from './slips'
import { tournamentSchemas } from './tournaments'

const atRevision = { matchId: id, revision: z.int().min(0) }

/** The first message on a socket. */
export const helloSchema = z.object({ type: z.literal('hello'), token: z.string().max(200) })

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

  'match.start': z.object({
    game: id,
    players: z.array(playerName).max(100),
    options: z.unknown().default({}),
    /** Null is the built-in deck. Left out, it is the one in the settings. */
    deckId: id.nullable().optional(),
    /** For playing again: the match whose deck is to be used, in place of the one in play. */
    deckOf: id.optional(),
  }),
  /** `newcomer` names the player of a move that adds a seat. */
  'match.move': z.object({ ...atRevision, move: z.unknown(), newcomer: playerName.optional() }),
  'match.undo': z.object(atRevision),
  'match.redo': z.object(atRevision),
  'match.secret': z.object({ matchId: id, question: z.unknown() }),

  /** Puts a match on the big screen, or with null clears it. */
  'table.show': z.object({ matchId: id.nullable() }),
  'table.freeze': z.object({ frozen: z.boolean() }),
  /** Lasts until the next move, or `seconds` if given. A null question ends it. */
  'table.spotlight': z.object({
    question: z.unknown(),
    seconds: z.number().min(1).max(600).optional(),
  }),

  'screen.cover': z.object({
    cover: z
      .discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('blank') }),
        z.strictObject({ kind: z.literal('joining') }),
        z.strictObject({ kind: z.literal('teams') }),
        z.strictObject({ kind: z.literal('order') }),
        z.strictObject({
          kind: z.literal('rules'),
          game: id,
          page: z.int().min(0).max(20),
          /** For a game that its options rename. */
          title: z.string().max(40).optional(),
        }),
        z.strictObject({ kind: z.literal('board'), scene: z.enum(BOARD_CHOICES) }),
        z.strictObject({ kind: z.literal('tournament'), scene: z.enum(WALL_CHOICES) }),
      ])
      .nullable(),
  }),
  'settings.change': z.object({ settings: settingsSchema.partial() }),

  'history.match': z.object({ matchId: id }),
  'history.log': z.object({ matchId: id }),

  ...phoneSchemas,
  ...pollSchemas,
  ...microphoneSchemas,
  ...deckSchemas,
  ...guestCardSchemas,
  ...erasureSchemas,
  ...packSchemas,
  ...groupSchemas,
  ...importSchemas,
  ...deckImportSchemas,
  ...eveningSchemas,
  ...orderSchemas,
  ...backupSchemas,
  ...privateEventSchemas,
  ...resultSchemas,
  ...slipSchemas,
  ...leagueSchemas,
  ...tournamentSchemas,
}

export type CommandType = keyof typeof commandSchemas
export type Fields<Type extends CommandType> = z.infer<(typeof commandSchemas)[Type]>
export type Cover = Fields<'screen.cover'>['cover']
