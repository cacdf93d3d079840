import { renamedBy } from '@shared/games/titles'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { Reply } from '@shared/protocol/messages'
import type { Settings } from '@shared/protocol/settings'
import { optionsOf } from '@renderer/games/options'
import { useRoom } from './room'
import { request } from './confirmations'
import { useNotices } from './notices'

let lastRefused: { type: CommandType; notice: string | null } | undefined

/** Sends a command. A refusal gives undefined, and is shown, but not once another try succeeds. */
export async function send<Type extends CommandType>(
  type: Type,
  fields: Fields<Type>,
): Promise<Reply<Type> | undefined> {
  const notices = useNotices()
  try {
    const reply = await request(type, fields)
    if (lastRefused?.type === type && lastRefused.notice === notices.text) notices.clear()
    return reply
  } catch (error) {
    notices.report(error)
    lastRefused = { type, notice: notices.text }
    return undefined
  }
}

export function changeSettings(settings: Partial<Settings>): void {
  void send('settings.change', { settings })
}

export function toggleBlank(): void {
  const blank = useRoom().screen.cover?.kind === 'blank'
  void send('screen.cover', { cover: blank ? null : { kind: 'blank' } })
}

/** Without `options`, it goes by those of the match on the table. */
export function showRules(game: string, options = optionsOf(useRoom().match)): void {
  const title = renamedBy(game, options)
  void send('screen.cover', { cover: { kind: 'rules', game, page: 0, title } })
}
