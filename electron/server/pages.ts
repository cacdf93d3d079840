import { refuse } from '@shared/base/refusal'
import {
  commandSchemas,
  type CommandType,
  type Envelope,
  type Fields,
} from '@shared/protocol/commands'
import type { Confirmation } from '@shared/protocol/confirmations'
import type { Reply } from '@shared/protocol/messages'
import { may, type Role } from '@shared/protocol/roles'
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

/** Whom a view is for. Only a topic that is by table is told the table, and so with the rest. */
export interface Audience {
  role: Role
  tableId: number | null
  screenId: string | null
  tournamentId: string | null
}

/** One function a topic. It is made from whatever that reads, and sent again when that changes. */
export type Topics = { [Name in Topic]: (audience: Audience) => Views[Name] | undefined }

interface Served {
  commands: Handlers<unknown>
  topics: Topics
  repeats: Repeats
  tableOf: (page: Page) => number | null
  /** Whether the screens must be told nothing of the data in use. */
  keepsBlank: () => boolean
  /** Refuses a command that reaches beyond its sender's table. */
  checkReach: (sender: Page, command: Envelope) => void
  /** Refuses a command that waits for the owner's PIN. */
  checkPin: (command: Envelope) => void
  /** What every command is obeyed within. */
  around: (call: Call, obey: () => unknown) => unknown
}

/** Refuses with a question, unless the command comes with its yes. */
export function askFirst({ confirmed }: Call, question: Confirmation, message: string): void {
  if (!confirmed.includes(question)) refuse(question, message)
}

const NOT_ALLOWED: Record<Role, string> = {
  owner: '',
  staff: 'That can be done only on the host’s computer.',
  table: 'A table’s tablet cannot do that. Ask the staff.',
  screen: 'A screen only watches. Use the referee panel.',
}

/** Each is stored with its move, or does no harm twice, so it need not wait for a second write. */
const NEVER_SAVED: CommandType[] = [
  'match.move',
  'match.undo',
  'match.redo',
  'table.look',
  'tournament.open',
  'sheet.edit',
]

/** That it is blank, and that the room is being listened to. */
const TOLD_WHILE_BLANK: Topic[] = ['showing', 'microphone']

/** The one place where a page's role is checked, for what it is told and what it may do. */
export function pageProtocol(served: Served): Protocol<Page> {
  const { commands, topics, repeats, around } = served
  const allowed = new AllowList<CommandType, Call>(commandSchemas, commands)

  function wants(page: Page): Wants {
    const { role } = page
    const shown = served.tableOf(page)
    const isBlank = role === 'screen' && served.keepsBlank()
    const names = (Object.keys(TOPICS) as Topic[]).filter((name) =>
      TOPICS[name].roles.includes(role),
    )
    const views = names.map((topic) => {
      const { untold, grows, byTable, byScreen, byTournament } = TOPICS[topic]
      // This also empties a screen that has stayed open since the last launch.
      if (isBlank && !TOLD_WHILE_BLANK.includes(topic)) {
        return { topic, grows, key: `untold ${topic}`, build: () => untold }
      }
      const tableId = byTable ? shown : null
      const screenId = byScreen ? page.screenId : null
      const tournamentId = byTournament ? page.tournamentId.value : null
      return {
        topic,
        grows,
        key: `${role} ${topic} ${tableId} ${screenId} ${tournamentId}`,
        build: () => topics[topic]({ role, tableId, screenId, tournamentId }),
      }
    })
    return { rank: role === 'screen' ? 0 : 1, views }
  }

  function obey(sender: Page, command: Envelope): unknown {
    const { id, type, confirmed = [] } = command

    if (!allowed.has(type)) refuse('unknown-command', `There is no command called "${type}".`)
    if (!may(sender.role, type)) refuse('not-allowed', NOT_ALLOWED[sender.role])
    const call = { commandId: id, sender, confirmed }
    const outlastsLaunch = sender.deviceId !== null && !NEVER_SAVED.includes(type)
    return repeats.once(id, outlastsLaunch, () => {
      served.checkPin(command)
      served.checkReach(sender, command)
      return around(call, () => allowed.dispatch(type, call, command))
    })
  }

  // A page that lacks a view would mislead the referee, so it is not greeted at all.
  function onFault(error: unknown): never {
    throw error
  }

  return { wants, obey, onFault }
}
