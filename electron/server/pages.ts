import { refuse } from '@shared/base/refusal'
import {
  commandSchemas,
  type CommandType,
  type Envelope,
  type Fields,
} from '@shared/protocol/commands'
import type { Confirmation } from '@shared/protocol/confirmations'
import type { Reply, Role } from '@shared/protocol/messages'
import { TOPICS, type Topic, type Views } from '@shared/protocol/topics'
import type { Protocol } from './channel'
import type { Page } from './clients'
import { AllowList } from './dispatch'
import type { Wants } from './publisher'
import type { Repeats } from './repeats'

/** What comes with a panel's command. */
export interface Call {
  commandId: string
  sender: Page
  /** The questions about this command that the referee has said yes to. */
  confirmed: string[]
}

export type Context<Needs> = Needs & Call

/** One function a command. It gets checked fields, and either replies or throws a `Refusal`. */
export type Handlers<Needs, Types extends CommandType = CommandType> = {
  [Type in Types]: (
    context: Context<Needs>,
    fields: Fields<Type>,
  ) => Reply<Type> | Promise<Reply<Type>>
}

export type HandlersOf<Needs, Group extends string> = Handlers<
  Needs,
  Extract<CommandType, `${Group}.${string}`>
>

/** One function a topic. It is made from whatever that reads, and sent again when that changes. */
export type Topics = { [Name in Topic]: (role: Role) => Views[Name] | undefined }

interface Served {
  commands: Handlers<unknown>
  topics: Topics
  repeats: Repeats
  /** What every command is obeyed within. */
  around: (call: Call, obey: () => unknown) => unknown
}

/** Refuses with a question, unless the command comes with its yes. */
export function askFirst({ confirmed }: Call, question: Confirmation, message: string): void {
  if (!confirmed.includes(question)) refuse(question, message)
}

/** A panel may give any command, and a big screen none. */
export function pageProtocol({ commands, topics, repeats, around }: Served): Protocol<Page> {
  const allowed = new AllowList<CommandType, Call>(commandSchemas, commands)

  function wants({ role }: Page): Wants {
    const names = (Object.keys(TOPICS) as Topic[]).filter(
      (topic) => role === 'referee' || TOPICS[topic].forScreens,
    )
    const views = names.map((topic) => ({
      topic,
      key: `${role} ${topic}`,
      grows: TOPICS[topic].grows,
      build: () => topics[topic](role),
    }))
    return { rank: role === 'screen' ? 0 : 1, views }
  }

  function obey(sender: Page, command: Envelope): unknown {
    const { id, type, confirmed = [] } = command
    if (sender.role !== 'referee') {
      refuse('not-allowed', 'The big screen only watches. Use the referee panel.')
    }
    if (!allowed.has(type)) refuse('unknown-command', `There is no command called "${type}".`)
    const call = { commandId: id, sender, confirmed }
    return repeats.once(id, sender.remoteId !== null, () =>
      around(call, () => allowed.dispatch(type, call, command)),
    )
  }

  // A page that lacks a view would mislead the referee, so it is not greeted at all.
  function onFault(error: unknown): never {
    throw error
  }

  return { wants, obey, onFault }
}
