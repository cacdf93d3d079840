import { shallowRef } from '@vue/reactivity'
import type { World } from '../../platform/world'
import { Allowances } from '../../server/allowance'
import type { Clients } from '../../server/clients'
import { LIMITS } from '../../server/limits'
import type { Line } from '../../server/line'

const LATER_MS = 1000

/** Which phones are connected. It follows each at once, unless that phone keeps coming and going. */
export class Presence {
  private readonly connected = shallowRef<ReadonlySet<string>>(new Set())
  private readonly changes: Allowances
  private cancelLater: (() => void) | null = null

  constructor(
    private readonly world: World,
    private readonly lines: Clients<Line>,
  ) {
    this.changes = new Allowances(LIMITS.comingsAndGoings, () => world.uptime())
    const follow = ({ phoneId }: Line): void => this.follow(phoneId)
    lines.events.on('came', follow).on('left', follow)
  }

  get phoneIds(): ReadonlySet<string> {
    return this.connected.value
  }

  /** For when a line has taken a name. */
  count(): void {
    this.stop()
    this.connected.value = new Set(this.lines.all.flatMap(({ phoneId }) => phoneId ?? []))
  }

  /** For a phone that may have opened its first line, or closed its last. */
  private follow(phoneId: string | null): void {
    if (phoneId === null) return
    const isConnected = this.lines.all.some((line) => line.phoneId === phoneId)
    if (isConnected === this.phoneIds.has(phoneId)) return
    const allowance = this.changes.of(phoneId)
    if (allowance.isSpent) {
      this.cancelLater ??= this.world.after(LATER_MS, () => this.count())
    } else {
      allowance.spend()
      this.count()
    }
  }

  stop(): void {
    this.cancelLater?.()
    this.cancelLater = null
  }
}
