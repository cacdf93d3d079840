import type { z } from 'zod'
import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import {
  commandSchemas,
  type CommandType,
  type Envelope,
  type Fields,
} from '@shared/protocol/commands'
import { guestCardCommands } from '../phones/own-cards/commands'
import { pollCommands } from '../phones/poll-commands'
import { followHeats } from '../tournament/dealt-matches'
import { backupCommands } from './backups'
import { changeCommands } from './changes'
import { deckCommands } from './decks'
import { entrantCommands } from './entrants'
import { erasureCommands } from './erasure'
import { groupCommands } from './groups'
import type { Context, Handlers } from './handler'
import { heatCommands } from './heats'
import { historyCommands } from './history'
import { importCommands } from './imports'
import { leagueCommands } from './league'
import { matchCommands } from './matches'
import { microphoneCommands } from './microphone'
import { packCommands } from './packs'
import { phoneCommands } from './phones'
import { playerCommands } from './players'
import { privateEventCommands } from './private-events'
import { resultCommands } from './results'
import { roomCommands } from './room'
import { roundCommands } from './rounds'
import { orderCommands } from './running-order'
import { seasonCommands } from './seasons'
import { seatingCommands } from './seating'
import { sessionCommands } from './sessions'
import { slipCommands } from './slips'
import { tournamentCommands } from './tournaments'

const handlers: Handlers = {
  ...playerCommands,
  ...matchCommands,
  ...roomCommands,
  ...phoneCommands,
  ...pollCommands,
  ...microphoneCommands,
  ...historyCommands,
  ...packCommands,
  ...deckCommands,
  ...guestCardCommands,
  ...erasureCommands,
  ...backupCommands,
  ...privateEventCommands,
  ...importCommands,
  ...sessionCommands,
  ...seatingCommands,
  ...groupCommands,
  ...orderCommands,
  ...resultCommands,
  ...slipCommands,
  ...changeCommands,
  ...seasonCommands,
  ...leagueCommands,
  ...tournamentCommands,
  ...entrantCommands,
  ...roundCommands,
  ...heatCommands,
}
const schemas = commandSchemas as { [Type in CommandType]: z.ZodType<Fields<Type>> }

export function dispatch(context: Omit<Context, 'confirmed'>, message: Envelope): unknown {
  if (context.sender.role !== 'referee')
    refuse('not-allowed', 'The big screen only watches. Use the referee panel.')
  if (!Object.hasOwn(handlers, message.type)) {
    refuse('unknown-command', `There is no command called "${message.type}".`)
  }
  const { confirmed = [] } = message
  const obey = (): unknown => run({ ...context, confirmed }, message.type as CommandType, message)
  const reply = context.store.draws.withAnswers(confirmed, obey)
  followHeats(context)
  return reply
}

function run<Type extends CommandType>(context: Context, type: Type, message: unknown): unknown {
  return handlers[type](context, parseOrRefuse(schemas[type], message, 'That'))
}
