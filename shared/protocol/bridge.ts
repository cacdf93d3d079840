import type { PanelPage } from './pages'

export interface DisplayInfo {
  id: number
  label: string
  width: number
  height: number
  /** What the display is showing now. */
  shows: 'panel' | 'big-screen' | null
}

/** What a menu item asks the panel to do. */
export type MenuAction = PanelPage | 'undo' | 'redo' | 'blank' | 'rules' | 'save-match' | 'guide'

/** The little that only the desktop app can do, found on `window.closeCall` in its panel. */
export interface DesktopBridge {
  /** Calls back at once, and again whenever a display comes, goes or changes its use. */
  watchDisplays(listener: (displays: DisplayInfo[]) => void): void
  /** A page's own full screen would end at Esc, which is the panel's key for going back. */
  toggleFullScreen(): void
  onMenu(listener: (action: MenuAction) => void): void
}
