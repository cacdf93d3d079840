import { refuse } from '@shared/engine/refusal'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { Confirmation } from '@shared/protocol/confirmations'
import type { Reply } from '@shared/protocol/messages'
import type { Client } from '../host'
import type { Services } from '../services'

export interface Context extends Services {
  commandId: string
  sender: Client
  /** The questions about this command that the referee has said yes to. */
  confirmed: string[]
}

/** Refuses with a question, unless the command comes with its yes. */
export function askFirst({ confirmed }: Context, question: Confirmation, message: string): void {
  if (!confirmed.includes(question)) refuse(question, message)
}

/** One function a command. It gets checked fields, and either replies or throws a `Refusal`. */
export type Handlers<Types extends CommandType = CommandType> = {
  [Type in Types]: (context: Context, fields: Fields<Type>) => Reply<Type> | Promise<Reply<Type>>
}

export type HandlersOf<Group extends string> = Handlers<Extract<CommandType, `${Group}.${string}`>>
