import { existsSync } from 'node:fs'
import { app, dialog, shell, type BrowserWindow } from 'electron'
import { logIncident } from '../platform/log'
import type { LogFile } from '../platform/log-file'

/** Chromium starts such a process again by itself, and draws without a GPU that keeps failing. */
export function logHelperCrashes(): void {
  app.on('child-process-gone', (_event, { type, reason, exitCode }) => {
    // The app kills a process of its own once it has no more use for it.
    if (reason === 'clean-exit' || (type === 'Utility' && reason === 'killed')) return
    logIncident(`The ${type} process stopped: ${reason}, exit code ${exitCode}`)
  })
}

export async function openErrorLog(panel: BrowserWindow, log: LogFile): Promise<void> {
  const say = (message: string, detail: string): Promise<unknown> =>
    dialog.showMessageBox(panel, { title: 'Error log', message, detail })

  if (!log.flush()) {
    await say('The error log cannot be written.', `Check that there is room for ${log.path}.`)
  } else if (!existsSync(log.path)) {
    await say('No error has been logged.', `Any will be written to ${log.path}.`)
  }
  if (existsSync(log.path) && (await shell.openPath(log.path)) !== '') {
    await say('No program here opens the error log.', `It is plain text, in ${log.path}.`)
  }
}
