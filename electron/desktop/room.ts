import { EventEmitter } from 'node:events'
import { isDeepStrictEqual } from 'node:util'
import { screen, type BrowserWindow } from 'electron'
import type { DisplayInfo } from '@shared/protocol/bridge'
import type { Settings } from '@shared/protocol/settings'
import type { RunningHost } from '../app/start'
import { closeBigScreen, openBigScreen } from './big-screen'
import { connectedMonitors } from './monitors'
import { movePanel } from './panel'
import { place, shareWithin, type Monitor } from './placement'

/** How long windows must be still before their places are believed. */
const SETTLE_MS = 600
/** A maximised window's frame hangs a little over the edges of its display. */
const WHOLLY = 0.9

/** Keeps the panel and the big screen on the right displays, as those and the settings change. */
export class Room {
  /** Says `change` when `displays` may have. */
  readonly events = new EventEmitter<{ change: [] }>()
  private choice: Settings['projector']
  private panelMonitorId: number | undefined
  /** Where the panel opened or was dragged. It returns there after being forced elsewhere. */
  private homeId: number | undefined
  private bigScreen: { window: BrowserWindow; monitor: Monitor } | null = null
  /** While this holds, it is the system that moves the panel, and not the referee. */
  private rearranging = false
  private settling: NodeJS.Timeout | undefined
  private closed = false

  constructor(
    running: RunningHost,
    private readonly panel: BrowserWindow,
    private readonly screenUrl: string,
  ) {
    this.choice = running.host.store.settings.preferences().projector
    running.events.on('change', () =>
      this.choose(running.host.store.settings.preferences().projector),
    )
    screen.on('display-added', () => this.rearrange())
    screen.on('display-removed', () => this.rearrange())
    screen.on('display-metrics-changed', (_event, _display, changed) => {
      // A dock that comes and goes changes only the work area.
      if (changed.some((metric) => metric !== 'workArea')) this.rearrange()
    })
    panel.on('move', () => this.settleSoon())
    this.followPanel()
  }

  get displays(): DisplayInfo[] {
    return connectedMonitors().map(({ id, label, bounds: { width, height } }) => {
      const otherwise = id === this.panelMonitorId ? 'panel' : null
      const shows = id === this.bigScreen?.monitor.id ? 'big-screen' : otherwise
      return { id, label, width, height, shows }
    })
  }

  close(): void {
    this.closed = true
    clearTimeout(this.settling)
    this.showBigScreenOn(null)
  }

  private choose(choice: Settings['projector']): void {
    if (isDeepStrictEqual(choice, this.choice)) return
    this.choice = choice
    this.rearrange()
  }

  /** Acts at once, and again when the system has finished moving windows about. */
  private rearrange(): void {
    this.rearranging = true
    this.arrange()
    this.settleSoon()
  }

  private settleSoon(): void {
    clearTimeout(this.settling)
    if (this.closed) return
    this.settling = setTimeout(() => {
      if (this.rearranging) this.arrange()
      else this.followPanel()
      this.rearranging = false
    }, SETTLE_MS)
  }

  private followPanel(): void {
    if (this.panel.isMinimized()) return
    const under = screen.getDisplayMatching(this.panel.getBounds()).id
    const id = place(connectedMonitors(), 'off', { panel: under })?.panel.id
    if (id === this.panelMonitorId) return
    this.homeId = this.panelMonitorId = id
    this.arrange()
    // The panel may have been sent off a chosen projector, which is no home for it.
    this.homeId = this.panelMonitorId
  }

  private arrange(): void {
    if (this.closed) return
    const last = { panel: this.homeId, bigScreen: this.bigScreen?.monitor.id }
    const placement = place(connectedMonitors(), this.choice, last)
    this.showBigScreenOn(placement?.bigScreen ?? null)
    if (placement) this.keepPanelOn(placement.panel)
    this.events.emit('change')
  }

  private keepPanelOn({ id, bounds, workArea }: Monitor): void {
    const astray = this.rearranging && shareWithin(this.panel.getBounds(), bounds) < WHOLLY
    if (astray || id !== this.panelMonitorId) movePanel(this.panel, workArea)
    this.panelMonitorId = id
  }

  /** A new window is the one way to move or resize a full-screen one that works on every system. */
  private showBigScreenOn(monitor: Monitor | null): void {
    if (this.bigScreen && isDeepStrictEqual(this.bigScreen.monitor.bounds, monitor?.bounds)) {
      if (monitor) this.bigScreen.monitor = monitor
      return
    }
    if (this.bigScreen) closeBigScreen(this.bigScreen.window)
    this.bigScreen = monitor && {
      monitor,
      window: openBigScreen(this.screenUrl, monitor.bounds, this.panel),
    }
  }
}
