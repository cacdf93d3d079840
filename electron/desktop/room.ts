import { screen, type BrowserWindow } from 'electron'
import type { RunningHost } from '../app/start'
import type { KeptScreen } from '../store/screens'
import { connectedMonitors } from './monitors'
import { movePanel } from './panel'
import { place, shareWithin, type Area, type Monitor } from './placement'
import { ScreenWindows } from './screen-windows'

/** How long windows must be still before their places are believed. */
const SETTLE_MS = 600
/** A maximised window's frame hangs a little over the edges of its display. */
const WHOLLY = 0.9

/** Keeps the panel on one display and a screen on each of the others, as they come and go. */
export class Room {
  private readonly windows: ScreenWindows
  /** The screens as they were when the windows were last arranged. */
  private arrangedFor: KeptScreen[] = []
  private panelMonitorId: number | undefined
  /** Where the panel opened or was dragged. It returns there after being forced elsewhere. */
  private homeId: number | undefined
  /** While this holds, it is the system that moves the panel, and not the referee. */
  private rearranging = false
  private settling: NodeJS.Timeout | undefined
  private closed = false

  constructor(
    private readonly running: RunningHost,
    private readonly panel: BrowserWindow,
  ) {
    this.windows = new ScreenWindows(running.screenUrl, panel)
    running.events.on('change', () => running.screens.all === this.arrangedFor || this.arrange())
    screen.on('display-added', () => this.rearrange())
    screen.on('display-removed', () => this.rearrange())
    screen.on('display-metrics-changed', (_event, _display, changed) => {
      // A dock that comes and goes changes only the work area.
      if (changed.some((metric) => metric !== 'workArea')) this.rearrange()
    })
    panel.on('move', () => this.settleSoon())
    this.homeId = this.panelMonitorId = this.monitorUnderPanel()?.id
    this.arrange()
  }

  close(): void {
    this.closed = true
    clearTimeout(this.settling)
    this.windows.keep(new Map())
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
      else this.followDrag()
      this.rearranging = false
    }, SETTLE_MS)
  }

  private followDrag(): void {
    const monitor = this.panel.isMinimized() ? undefined : this.monitorUnderPanel()
    if (!monitor || monitor.id === this.panelMonitorId) return
    this.homeId = this.panelMonitorId = monitor.id
    this.running.displays.panelDraggedTo(monitor)
    this.arrange()
  }

  private monitorUnderPanel(): Monitor | undefined {
    const { id } = screen.getDisplayMatching(this.panel.getBounds())
    return place(connectedMonitors(), {}, id)?.panel
  }

  private arrange(): void {
    if (this.closed) return
    const { displays, screens } = this.running
    const monitors = connectedMonitors()
    const placement = place(monitors, displays.habits, this.homeId)
    const wanted = new Map<string, Area>()
    for (const monitor of placement?.others ?? []) {
      const { id, display } = displays.screenOf(monitor, monitors)
      if (display?.on) wanted.set(id, monitor.bounds)
    }
    this.arrangedFor = screens.all
    this.windows.keep(wanted)
    if (placement) this.keepPanelOn(placement.panel)
  }

  private keepPanelOn({ id, bounds, workArea }: Monitor): void {
    const astray = this.rearranging && shareWithin(this.panel.getBounds(), bounds) < WHOLLY
    if (astray || id !== this.panelMonitorId) movePanel(this.panel, workArea)
    this.panelMonitorId = id
  }
}
