import { dialog, type BrowserWindow } from 'electron'
import { logIncident } from '../platform/log'

const KNOCK_MS = 2000
/** Knocks are counted, not seconds, so that a laptop's sleep is not taken for a hang. */
const MOST_UNANSWERED = 6
const [RELOAD, WAIT] = [0, 1]

/** Chromium notices a hang only by unanswered input, and the big screen gets none. */
export function restartWhenHung(bigScreen: BrowserWindow): void {
  const { webContents } = bigScreen
  let unanswered = 0
  const answered = (): void => void (unanswered = 0)
  const knocking = setInterval(() => {
    if (webContents.isCrashed()) return answered()
    unanswered += 1
    if (unanswered <= MOST_UNANSWERED) {
      return void webContents.mainFrame.executeJavaScript('0').then(answered, answered)
    }
    logIncident('The big screen hung')
    webContents.forcefullyCrashRenderer()
  }, KNOCK_MS)
  bigScreen.on('closed', () => clearInterval(knocking))
}

/** The panel may hold typing that is not yet sent, or be waiting on a printer, so the referee decides. */
export function offerReloadWhenHung(panel: BrowserWindow): void {
  let offer: AbortController | undefined

  async function ask(): Promise<void> {
    if (offer) return
    logIncident('The panel hung')
    offer = new AbortController()
    const { response } = await dialog.showMessageBox(panel, {
      type: 'warning',
      title: 'Close Call is not answering',
      message: 'The panel has stopped answering. Every score is saved.',
      buttons: ['Reload the panel', 'Wait'],
      defaultId: RELOAD,
      cancelId: WAIT,
      noLink: true,
      signal: offer.signal,
    })
    offer = undefined
    if (response === RELOAD && !panel.isDestroyed()) panel.webContents.forcefullyCrashRenderer()
  }

  panel.on('unresponsive', () => void ask())
  panel.on('responsive', () => offer?.abort())
}
