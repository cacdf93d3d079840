import { Refusal } from '@shared/base/refusal'
import type { CommandType, Fields } from '@shared/protocol/commands'
import { isConfirmation, type Confirmation } from '@shared/protocol/confirmations'
import type { Reply } from '@shared/protocol/messages'
import { PIN_NEEDED } from '@shared/protocol/pin'
import type { Settings } from '@shared/protocol/settings'
import { guardUntil } from '@renderer/ui/input-guard'
import { useConfirmations } from './confirmations'
import { useNotices } from './notices'
import { usePinQuestion } from './pin'
import { useRoom } from './room'

/**
 * Every command that a press sends goes through here, and a second press is dropped until it is
 * answered. If the host wants the PIN, or its consequences confirmed, the referee is asked first. Only reads,
 * and what a page sends by itself, call `useRoom().request`. Rejects with a `Refusal`.
 */
export async function request<Type extends CommandType>(
  type: Type,
  fields: Fields<Type>,
  confirmed: Confirmation[] = [],
): Promise<Reply<Type>> {
  try {
    const answer = useRoom().request(type, confirmed.length ? { ...fields, confirmed } : fields)
    return await guardUntil(answer)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    if (error.code === PIN_NEEDED) {
      if (await usePinQuestion().ask()) return request(type, fields, confirmed)
    } else if (!isConfirmation(error.code)) {
      throw error
    } else if (await useConfirmations().ask(error.code, error.message)) {
      return request(type, fields, [...confirmed, error.code])
    }
    throw new Refusal('not-confirmed', 'Nothing was changed.')
  }
}

let lastRefused: { type: CommandType; notice: string | null } | undefined

/** The same, but a refusal gives undefined, and is shown, but not once another try succeeds. */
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
