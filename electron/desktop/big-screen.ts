import type { BrowserWindow } from 'electron'
import { restartWhenHung } from './hangs'
import { openPage } from './page-window'
import { bringForward } from './panel'
import type { Area } from './placement'

/** Fills a display with the big screen. Only `closeBigScreen` closes it. */
export function openBigScreen(url: string, bounds: Area, panel: BrowserWindow): BrowserWindow {
  const page = { url, name: 'The big screen', panel }
  const window = openPage(page, {
    ...bounds,
    title: 'Close Call big screen',
    frame: false,
    skipTaskbar: true,
    // On macOS, the native kind makes a Space, which can black out the panel's display.
    simpleFullscreen: true,
    // Pages of one origin share their zoom within a session, and the panel can be zoomed.
    webPreferences: { partition: 'big-screen' },
  })
  restartWhenHung(window)
  window.removeMenu()
  window.on('close', (event) => event.preventDefault())
  // A clicker is a keyboard: it types into whichever window has the focus.
  window.on('focus', () => bringForward(panel))
  window.showInactive()
  window.setFullScreen(true)
  return window
}

export function closeBigScreen(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  // Simple full screen hides the whole app's Dock and menu bar, until it is left.
  if (process.platform === 'darwin') window.setSimpleFullScreen(false)
  window.destroy()
}
