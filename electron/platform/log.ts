import { Refusal } from '@shared/base/refusal'
import { isDiskFault } from './faults'
import { LogFile } from './log-file'
import { traceOf } from './trace'

let file: LogFile | undefined

/** Until this is called, errors reach the terminal alone. */
export function keepLogIn(folder: string): LogFile {
  const opened = (file = new LogFile(folder))
  process.once('exit', () => opened.flush())
  return opened
}

/**
 * The one way to report an error. `what` is kept as it stands, so it must hold nothing that anybody
 * typed or was dealt. The terminal gets the whole of a fault that has no plain explanation.
 */
export function logError(what: string, error: unknown): void {
  if (!(error instanceof Refusal) && !isDiskFault(error)) console.error(`${what}:`, error)
  logIncident(what, traceOf(error))
}

/** For what went wrong in another process, which leaves no error here. Every word of it is kept. */
export function logIncident(what: string, details: string[] = []): void {
  file?.add([what, ...details])
}

/** Whatever was acknowledged is on the disk, so playing on is safer than ending the evening. */
export function outliveUncaughtErrors(): void {
  process.on('uncaughtException', (error) => logError('An error was not caught', error))
  process.on('unhandledRejection', (error) => logError('A rejection was not handled', error))
  // A terminal that has gone would otherwise raise a new error for each one reported.
  process.stderr.on('error', () => undefined)
}
