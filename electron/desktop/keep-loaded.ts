import { dialog, type BrowserWindow, type MessageBoxOptions } from 'electron'
import { logIncident } from '../platform/log'

/** Doubled at each failure in a row, so that a page that always fails leaves the processor free. */
const FIRST_WAIT_MS = 500
const LONGEST_WAIT_MS = 8000
/** Failures this far apart are not in a row. */
const CALM_MS = 60_000
const FAILURES_TO_TELL = 3
const LOAD_ABORTED = -3

export interface Page {
  url: string
  /** Starts a sentence: "The panel". */
  name: string
  /** The window that the referee is looking at, if it is another. */
  panel?: BrowserWindow
}

/** Loads a page, and loads it again after a crash. The referee is told if that keeps happening. */
export function keepLoaded(window: BrowserWindow, { url, name, panel = window }: Page): void {
  let reloading: NodeJS.Timeout | undefined
  let failures = 0
  let failedAt = -Infinity

  function load(): void {
    // A failure also arrives as `did-fail-load`.
    if (!window.isDestroyed()) window.loadURL(url).catch(() => undefined)
  }

  function fail(how: string): void {
    logIncident(`${name} ${how}`)
    failures = performance.now() - failedAt < CALM_MS ? failures + 1 : 1
    failedAt = performance.now()
    clearTimeout(reloading)
    reloading = setTimeout(load, Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS))
    if (failures === FAILURES_TO_TELL && !panel.isDestroyed()) {
      void dialog.showMessageBox(panel, keepsFailing(name))
    }
  }

  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    fail(`stopped: ${reason}, exit code ${exitCode}`)
  })
  window.webContents.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== LOAD_ABORTED) fail(`did not load: network error ${code}`)
  })
  load()
}

function keepsFailing(name: string): MessageBoxOptions {
  return {
    type: 'warning',
    title: 'Close Call has a problem',
    message: `${name} keeps stopping. Every score is saved.`,
    detail:
      'Close Call will go on bringing it back. If it does not stay, close other programs, check that the disk has room, and open Close Call again.',
  }
}
