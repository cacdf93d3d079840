import { BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron'
import { appIcon } from './icon'
import { keepLoaded, type Page } from './keep-loaded'

const BACKGROUND = { dark: '#131c25', light: '#f6f3ea' }

/** A sandboxed window, hidden at first, that keeps one page loaded whatever becomes of it. */
export function openPage(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    icon: appIcon(),
    backgroundColor: BACKGROUND[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    ...options,
    webPreferences: {
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
      spellcheck: false,
    },
  })

  window.on('page-title-updated', (event) => event.preventDefault())
  keepLoaded(window, page)
  return window
}
