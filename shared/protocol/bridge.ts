import type { PanelPage } from './pages'

/** What a menu item asks the panel to do. */
export type MenuAction = PanelPage | 'undo' | 'redo' | 'blank' | 'rules' | 'save-match' | 'guide'

/** The little that only the desktop app can do, found on `window.closeCall` in its panel. */
export interface DesktopBridge {
  /** A page's own full screen would end at Esc, which is the panel's key for going back. */
  toggleFullScreen(): void
  onMenu(listener: (action: MenuAction) => void): void
}
