import { isDeepStrictEqual } from 'node:util'
import type { BrowserWindow } from 'electron'
import { closeBigScreen, openBigScreen } from './big-screen'
import type { Area } from './placement'

/** A window for each screen that is one of this computer's displays. */
export class ScreenWindows {
  private readonly open = new Map<string, { window: BrowserWindow; bounds: Area }>()

  constructor(
    private readonly screenUrl: string,
    private readonly panel: BrowserWindow,
  ) {}

  /** By screen id. A new window is the one way to move or resize a full-screen one on every system. */
  keep(wanted: Map<string, Area>): void {
    for (const [id, { window, bounds }] of this.open) {
      if (isDeepStrictEqual(bounds, wanted.get(id))) continue
      closeBigScreen(window)
      this.open.delete(id)
    }
    for (const [id, bounds] of wanted) {
      if (this.open.has(id)) continue
      const window = openBigScreen(`${this.screenUrl}&screen=${id}`, bounds, this.panel)
      this.open.set(id, { window, bounds })
    }
  }
}
