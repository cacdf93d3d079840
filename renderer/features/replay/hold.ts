import type { Ring } from './ring'
import type { Shouting, Signal } from '@renderer/table/shouting'
import type { Clip } from './clip'

/** Sound from before the signal, which shows how loud the room is. */
export const LEAD_IN = 0.8
const SHORTEST = 2.5
const LONGEST = 8

export interface Held {
  /** It begins `LEAD_IN` seconds before the signal. */
  clip: Clip
  signal: Signal
}

interface Race {
  id: string
  signal: Signal
  from: number
  to: number
  held: Held | null
}

/** Saves a race's sound from the ring, for as long as the race is open. Times are the ring's. */
export class Hold {
  /** The latest two, so that undoing a replayed challenge brings the first one's sound back. */
  private races: Race[] = []
  private open: Race | null = null

  constructor(private readonly ring: Ring) {}

  get held(): Held | null {
    return this.open?.held ?? null
  }

  /** Whether the open race's sound is still coming in. */
  get recording(): boolean {
    return this.open?.held === null
  }

  follow(shouting: Shouting | null, now: number): void {
    if (!shouting) for (const race of this.races) race.held = null
    if (shouting?.signal) {
      const { id, signal } = shouting
      const from = now + signal.inSeconds
      this.races = [...this.races.slice(-1), { id, signal, from, to: from + LONGEST, held: null }]
    }
    const race = this.races.findLast(({ id }) => id === shouting?.id)
    this.open = race && (race.held || race.from >= this.ring.start) ? race : null
    // Once it is called close the shouting is over, and the rest is argument.
    if (race && shouting?.close) race.to = Math.min(race.to, Math.max(now, race.from + SHORTEST))
    this.collect()
  }

  /** To be called as the ring fills. */
  collect(): void {
    const race = this.open
    if (!race || race.held || this.ring.end < race.to) return
    race.held = { clip: this.ring.cut(race.from - LEAD_IN, race.to), signal: race.signal }
  }
}
