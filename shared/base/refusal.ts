import type { z } from 'zod'
import { complaintAbout, IN_PLAIN_WORDS } from './complaints'
import { withBlanksWorded } from './free-text'
import type { Seat } from './seats'

/**
 * A named reason for saying no. Rules know seats and not people, so a message about somebody
 * holds `{player}`, and whoever shows it fills in the name.
 */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly seat: Seat | null = null,
  ) {
    super(message)
  }

  worded(names: readonly string[]): string {
    const message = withBlanksWorded(this.message)
    if (this.seat === null) return message
    const name = names[this.seat] ?? `Seat ${this.seat}`
    return message.replaceAll('{player}', () => name)
  }
}

export function refuse(code: string, message: string, seat: Seat | null = null): never {
  throw new Refusal(code, message, seat)
}

/** Runs work that may `refuse`, and gives the refusal back as a value. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}

export function orThrow<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw outcome
  return outcome
}

/** Checks input from outside against a schema. `what` starts the message: "The move". */
export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown, what: string): T {
  const parsed = schema.safeParse(input, IN_PLAIN_WORDS)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  refuse('malformed', issue ? complaintAbout(what, issue) : `${what} is not valid.`)
}
