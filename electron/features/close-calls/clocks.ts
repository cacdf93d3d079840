import type { PhoneFields } from '@shared/protocol/phone-commands'
import type { World } from '../../platform/world'
import { PhoneClock, type Timing } from './phone-clock'

interface Measuring {
  clock: PhoneClock
  /** Unguessable, so that a phone cannot answer it before it has arrived. */
  probe: string
  sent: number
}

/** Times the round trips to each phone. A phone says when to, but never how long one took. */
export class Clocks {
  private readonly phones = new Map<string, Measuring>()

  constructor(private readonly world: World) {}

  /** Takes the answer to the last probe, if this is one, and gives the next. */
  measure(phoneId: string, { at, probe, afresh }: PhoneFields<'clock'>): string {
    const now = this.world.uptime()
    const last = afresh ? undefined : this.phones.get(phoneId)
    if (last?.probe === probe) last.clock.add({ sent: last.sent, at, received: now })
    const next = { clock: last?.clock ?? new PhoneClock(), probe: this.world.newId(), sent: now }
    this.phones.set(phoneId, next)
    return next.probe
  }

  /** For a tap that has just arrived. */
  time(phoneId: string, at: number): Timing {
    const clock = this.phones.get(phoneId)?.clock ?? new PhoneClock()
    return clock.time(at, this.world.uptime())
  }
}
