import { contextBridge, ipcRenderer } from 'electron'
import type { DesktopBridge, MenuAction } from '@shared/protocol/bridge'
import { FULL_SCREEN_CHANNEL, MENU_CHANNEL } from './channels'

// Listeners get the message alone: the event would hand the page all of ipcRenderer.
const bridge: DesktopBridge = {
  toggleFullScreen() {
    ipcRenderer.send(FULL_SCREEN_CHANNEL)
  },
  onMenu(listener) {
    ipcRenderer.on(MENU_CHANNEL, (_event, action: MenuAction) => listener(action))
  },
}

contextBridge.exposeInMainWorld('closeCall', bridge)
