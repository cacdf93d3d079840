import { refuse } from '@shared/base/refusal'
import { earliestFirst, type Tap } from '@shared/engine/race'
import type { World } from '../../platform/world'
import { Recent } from '../../server/recent'
import type { Table } from '../tables'
import { MAX_ALLOWANCE_MS, MAX_ERROR_MS } from './phone-clock'

/** A tap that arrives later than this after the first can be neither ahead of it nor level. */
export const WINDOW_MS = MAX_ALLOWANCE_MS + 2 * MAX_ERROR_MS + 1

const TAPS_REMEMBERED = 200

interface Race {
  prompt: string
  taps: Tap[]
  callOff: () => void
}

/** Holds the taps at one prompt for a moment, and then plays them all as one move. */
export class Races {
  private race: Race | null = null
  /** Command ids. Memory is enough: after a restart, a tap that counted names an old prompt. */
  private readonly taken = new Recent(TAPS_REMEMBERED)

  constructor(
    private readonly table: Table,
    private readonly world: World,
  ) {}

  hasTaken(commandId: string): boolean {
    return this.taken.has(commandId)
  }

  /** A seat's first tap is the one that counts. */
  enter(prompt: string, tap: Tap, commandId: string): void {
    const race = this.race?.prompt === prompt ? this.race : this.start(prompt)
    const earlier = race.taps.find(({ seat }) => seat === tap.seat)
    if (!earlier) this.add(race, tap)
    else if (earlier.choice !== tap.choice) refuse('already-tapped', 'Your first tap stands.')
    this.taken.set(commandId, true)
  }

  close(): void {
    this.race?.callOff()
    this.race = null
  }

  /** A choice may be a wrong one that leaves the race to later taps, so each gets a whole window. */
  private add(race: Race, tap: Tap): void {
    if (race.taps.push(tap) === 1 || tap.choice === null) return
    race.callOff()
    race.callOff = this.world.after(WINDOW_MS, () => this.finish(race))
  }

  private start(prompt: string): Race {
    this.close()
    const race: Race = {
      prompt,
      taps: [],
      callOff: this.world.after(WINDOW_MS, () => this.finish(race)),
    }
    this.race = race
    this.table.holdTimerAt(prompt)
    return race
  }

  private finish({ prompt, taps }: Race): void {
    const { match, prompted } = this.table
    this.race = null
    if (match?.prompt !== prompt) return this.table.holdTimerAt(null)
    const race = { type: 'race', taps: earliestFirst(taps) }
    this.table.submit(prompted.countedDown ? { ...race, countedDown: true } : race)
  }
}
