import { app, dialog } from 'electron'
import { Refusal } from '@shared/base/refusal'
import { logError } from '../platform/log'
import { appIcon } from './icon'

/** Says why the app cannot open, to a terminal and to someone who has none, and then exits. */
export async function refuseToStart(error: unknown): Promise<void> {
  if (error instanceof Refusal) console.error(error.message)
  logError('Close Call could not start', error)
  // A launch made after putting things right must not be sent to this dialog.
  app.releaseSingleInstanceLock()
  app.on('before-quit', () => app.exit(1))
  await app.whenReady()
  await dialog.showMessageBox({
    type: 'error',
    icon: appIcon(),
    title: 'Close Call cannot start',
    message: error instanceof Error ? error.message : String(error),
    buttons: ['Quit'],
  })
  app.exit(1)
}
