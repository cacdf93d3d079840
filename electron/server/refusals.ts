import { isNestedTooDeeply } from '@shared/base/nesting'
import { Refusal, refuse } from '@shared/base/refusal'
import type { Outcome } from '@shared/protocol/messages'
import { logError } from '../platform/log'
import { fileFault, isDiskFault } from '../platform/faults'

/** Whatever went wrong, in words for the referee. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  logError('A command or request failed', error)
  if (isDiskFault(error)) {
    const message = `That was not saved, so it did not happen: ${fileFault(error)}. Put that right and try again.`
    return new Refusal('not-saved', message)
  }
  return new Refusal('fault', 'Close Call hit a fault of its own. Everything before it is saved.')
}

export function parseJson(text: string): unknown {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    refuse('malformed', 'The message is not JSON.')
  }
  return isNestedTooDeeply(json) ? refuse('malformed', 'The message is nested too deeply.') : json
}

export function refusalMessage(id: string | null, error: unknown): Outcome {
  const { code, message } = asRefusal(error)
  return { type: 'refusal', id, code, message }
}
