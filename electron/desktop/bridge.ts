import type { BrowserWindow } from 'electron'
import type { MenuAction } from '@shared/protocol/bridge'
import { FULL_SCREEN_CHANNEL, MENU_CHANNEL } from './channels'
import { isSamePage } from './security'

export function serveBridge(panel: BrowserWindow, refereeUrl: string): void {
  panel.webContents.ipc.on(FULL_SCREEN_CHANNEL, ({ sender, senderFrame }) => {
    if (senderFrame !== sender.mainFrame || !isSamePage(senderFrame.url, refereeUrl)) return
    panel.setFullScreen(!panel.isFullScreen())
  })
}

export function sendMenuAction(panel: BrowserWindow, action: MenuAction): void {
  if (panel.isDestroyed() || panel.webContents.isCrashed()) return
  panel.webContents.send(MENU_CHANNEL, action)
}
