import type { z } from 'zod'
import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import type { Envelope } from '@shared/protocol/commands'
import {
  phoneCommandSchemas,
  type PhoneCommandType,
  type PhoneFields,
} from '@shared/protocol/phone-commands'
import type { PhoneContext, PhoneHandlers } from './handler'
import { moveCommands } from './moves'
import { nightCommands } from './night/commands'
import { ownCardCommands } from './own-cards/commands'
import { voteCommands } from './poll-commands'
import { raceCommands } from './race-commands'

const handlers: PhoneHandlers = {
  // One line for each file of commands.
  ...moveCommands,
  ...nightCommands,
  ...voteCommands,
  ...raceCommands,
  ...ownCardCommands,
}
const schemas = phoneCommandSchemas as { [Type in PhoneCommandType]: z.ZodType<PhoneFields<Type>> }

export function dispatchFromPhone(context: PhoneContext, message: Envelope): unknown {
  if (!Object.hasOwn(handlers, message.type)) {
    refuse('not-allowed', 'A phone cannot do that. Ask the host.')
  }
  return run(context, message.type as PhoneCommandType, message)
}

function run<Type extends PhoneCommandType>(
  context: PhoneContext,
  type: Type,
  message: unknown,
): unknown {
  return handlers[type](context, parseOrRefuse(schemas[type], message, 'That'))
}
