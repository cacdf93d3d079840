import { join } from 'node:path'
import type { BrowserWindow } from 'electron'
import type { DisplayHabits } from '../store/screens'
import { offerReloadWhenHung } from './hangs'
import { connectedMonitors } from './monitors'
import { openPage } from './page-window'
import { place, type Area } from './placement'

const RESTORED_SIZE = { width: 1360, height: 820 }

export function openPanel(url: string, habits: DisplayHabits): BrowserWindow {
  const monitor = place(connectedMonitors(), habits)?.panel
  const page = { url, name: 'The panel' }
  const panel = openPage(page, {
    ...(monitor ? centredIn(monitor.workArea) : RESTORED_SIZE),
    title: 'Close Call',
    minWidth: 640,
    minHeight: 480,
    webPreferences: { preload: join(__dirname, 'preload.cjs') },
  })
  offerReloadWhenHung(panel)
  panel.maximize()
  panel.show()
  // Electron sets the menu bar itself just after these events, though not on every way in.
  const showMenuBar = (visible: boolean): void => {
    setImmediate(() => panel.isDestroyed() || panel.setMenuBarVisibility(visible))
  }
  panel.on('enter-full-screen', () => showMenuBar(false))
  panel.on('leave-full-screen', () => showMenuBar(true))
  return panel
}

export function bringForward(panel: BrowserWindow): void {
  if (panel.isDestroyed()) return
  if (panel.isMinimized()) panel.restore()
  panel.focus()
}

/** Fills another display with the panel. A maximised or full-screen window cannot be moved. */
export function movePanel(panel: BrowserWindow, workArea: Area): void {
  if (panel.isDestroyed()) return
  if (panel.isFullScreen()) {
    panel.once('leave-full-screen', () => setImmediate(() => movePanel(panel, workArea)))
    return panel.setFullScreen(false)
  }
  bringForward(panel)
  panel.unmaximize()
  panel.setBounds(centredIn(workArea))
  panel.maximize()
}

function centredIn(workArea: Area): Area {
  const width = Math.min(RESTORED_SIZE.width, Math.round(workArea.width * 0.95))
  const height = Math.min(RESTORED_SIZE.height, Math.round(workArea.height * 0.95))
  return {
    x: workArea.x + Math.round((workArea.width - width) / 2),
    y: workArea.y + Math.round((workArea.height - height) / 2),
    width,
    height,
  }
}
