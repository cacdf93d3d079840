import { z } from 'zod'
import { id, playerName } from './fields'
import { voteSchema } from './polls'
import { nightSchemas } from './slips'

/** The first message on a phone's socket: the token that it was given, or else the room's code. */
export const phoneHelloSchema = z.union([
  z.object({ type: z.literal('hello'), token: z.string().max(200) }),
  z.object({ type: z.literal('knock'), code: z.string().max(20) }),
])

export type PhoneHello = z.infer<typeof phoneHelloSchema>

/** What a phone with only the code may send. `withdraw` and `ping` have no fields. */
export const joinSchema = z.object({ name: playerName })
export const searchSchema = z.object({ text: z.string().max(200) })

/** Milliseconds by the phone's own clock, which may have started at any time. */
const phoneTime = z.number().min(0).max(Number.MAX_SAFE_INTEGER)

/** All that an admitted phone can ask for. None names a seat or a player: its token does that. */
export const phoneCommandSchemas = {
  ...nightSchemas,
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
  join: z.infer<typeof joinSchema>
  search: z.infer<typeof searchSchema>
  /** Asks whom else a name could mean, before joining under it. */
  alike: z.infer<typeof joinSchema>
  /** Takes back a name that is still waiting for the referee. */
  withdraw: object
  ping: object
}
