import { app, dialog, Menu, type BrowserWindow } from 'electron'
import type { MenuAction } from '@shared/protocol/bridge'
import { description, version } from '../../package.json'
import type { LogFile } from '../platform/log-file'
import { sendMenuAction } from './bridge'
import { openErrorLog } from './error-log'
import { appIcon } from './icon'
import { menuTemplate } from './menu-template'

export function installMenu(panel: BrowserWindow, log: LogFile): void {
  const ask = (action: MenuAction): void => sendMenuAction(panel, action)
  const openLog = (): void => void openErrorLog(panel, log)
  function showAbout(): void {
    void dialog.showMessageBox(panel, {
      icon: appIcon(),
      title: 'About Close Call',
      message: `Close Call ${version}`,
      detail: description,
    })
  }

  const mac = process.platform === 'darwin'
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate({ mac, ask, openLog, showAbout })))
  if (mac) {
    app.dock?.setIcon(appIcon())
    app.setAboutPanelOptions({ applicationVersion: version, credits: description })
  }
}
