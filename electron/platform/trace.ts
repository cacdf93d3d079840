/*
 * An error's message may quote anything: a name, a typed answer, a match's seed or an address with
 * its token. So none is kept. The kind, the code and the places in the source say what went wrong.
 */

const MOST_FRAMES = 12
const MOST_CAUSES = 3
const CODE = /^[A-Za-z_-]{1,40}$/
/** Its folders are left behind, since a path has the user's name in it. */
const FRAME = /^ {4}at (?:(?:async |new )?([\w.$<>]+) )?.*?([\w.-]+:\d+:\d+)\)?$/

/** All of an error that is safe to keep, a line at a time. */
export function traceOf(error: unknown, causes = MOST_CAUSES): string[] {
  if (!(error instanceof Error)) return [`Something of type ${typeof error} was thrown`]
  const { code } = error as { code?: unknown }
  const kind =
    error.constructor.name + (typeof code === 'string' && CODE.test(code) ? ` ${code}` : '')
  const hasCause = error.cause !== undefined && causes > 0
  const cause = hasCause ? ['Caused by', ...traceOf(error.cause, causes - 1)] : []
  return [kind, ...framesOf(error), ...cause]
}

function framesOf({ stack = '', message }: Error): string[] {
  // A message of several lines could pass for frames.
  const lines = stack.replace(`: ${message}`, '').split('\n')
  return lines
    .flatMap((line) => {
      const [, caller, place] = FRAME.exec(line) ?? []
      return place ? `  at ${caller ? `${caller} ` : ''}${place}` : []
    })
    .slice(0, MOST_FRAMES)
}
