import { z } from 'zod'
import { id, playerName } from './fields'
import { playerTokenSchemas } from './player-tokens'
import { voteSchema } from './polls'
import { guestCallSchemas } from './referee-calls'
import { reportingSchemas } from './reports'
import { guestSheetSchemas } from './score-sheets'

/** The first message on a phone's socket: the token that it was given, or else the room's code. */
export const phoneHelloSchema = z.union([
  z.object({ type: z.literal('hello'), token: z.string().max(200) }),
  z.object({ type: z.literal('knock'), code: z.string().max(20) }),
])

export type PhoneHello = z.infer<typeof phoneHelloSchema>

/** All that a phone with only the code can ask for. */
export const newcomerSchemas = {
  search: z.object({ text: z.string().max(200) }),
  /** Asks whom else a name could mean, before joining under it. */
  alike: z.object({ name: playerName }),
  join: z.object({ name: playerName }),
  /** Takes back a name that is still waiting for the referee. */
  withdraw: z.object({}),
}

export type NewcomerType = keyof typeof newcomerSchemas

/** Milliseconds by the phone's own clock, which may have started at any time. */
const phoneTime = z.number().min(0).max(Number.MAX_SAFE_INTEGER)

/** All that an admitted phone can ask for. None names a seat or a player: its token does that. */
export const phoneCommandSchemas = {
  ...reportingSchemas,
  ...guestSheetSchemas,
  ...guestCallSchemas,
  ...playerTokenSchemas,
  vote: voteSchema,
  withdrawCard: z.object({ cardId: id }),
  move: z.object({ prompt: id, move: z.unknown() }),
  tap: z.object({ prompt: id, at: phoneTime, choice: z.int().min(0).nullable() }),
  /** Answers the `probe` in the last reply. `afresh` says that the clock may have stopped. */
  clock: z.object({ at: phoneTime, probe: id.nullable(), afresh: z.boolean() }),
}

export type PhoneCommandType = keyof typeof phoneCommandSchemas
export type PhoneFields<Type extends PhoneCommandType> = z.infer<(typeof phoneCommandSchemas)[Type]>

/** Everything that a phone can send, by type, whether it has been let in or not. */
export type PhoneRequests = { [Type in PhoneCommandType]: PhoneFields<Type> } & {
  [Type in NewcomerType]: z.infer<(typeof newcomerSchemas)[Type]>
} & { ping: object }
