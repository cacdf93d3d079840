/** The most by which a tap is ever moved back from its arrival, and so the most that a liar gains. */
export const MAX_ALLOWANCE_MS = 150
/** For a tap that travels more slowly than the best of its phone's round trips did. */
export const SLACK_MS = 50
/** A touch screen is read 60 times a second, and a browser may round its clock to a millisecond. */
const RESOLUTION_MS = 9
/** Capped, or a phone could turn any race into a close call by answering erratically. */
export const MAX_ERROR_MS = 40

/** No clock can tell whether a link is as quick each way. Up to this round trip it is assumed. */
const TRUSTED_TRIP_MS = 200
/** How fast two quartz clocks part. */
const DRIFT = 50e-6
const KEPT_MS = 35_000
const MOST_KEPT = 24
const FEWEST_TRIPS = 3

/** The phone's clock read `at` some time between the host's `sent` and `received`. */
export interface RoundTrip {
  sent: number
  at: number
  received: number
}

export interface Timing {
  /** By the host's uptime. */
  madeAt: number
  errorMs: number
}

/**
 * What the host has measured of one phone's clock. The quickest way out and the quickest way back
 * among its recent round trips give the offset. The error assumes an even link, since its strict
 * bound, half the round trip, would make most races on a slow link close calls.
 */
export class PhoneClock {
  private trips: RoundTrip[] = []

  add(trip: RoundTrip): void {
    const recent = this.trips.filter(({ received }) => trip.received - received < KEPT_MS)
    // One offset has to fit every trip. If none does, a clock has stopped or jumped.
    const steady = recent.every((earlier) => agree(earlier, trip))
    this.trips = [...(steady ? recent : []), trip].slice(-MOST_KEPT)
  }

  /** When a tap was made, given what the phone says and when the host heard it. */
  time(at: number, arrived: number): Timing {
    const estimate = this.estimate(arrived)
    if (!estimate) return { madeAt: arrived, errorMs: MAX_ERROR_MS }
    const claimed = at - estimate.offset
    const allowance = Math.min(estimate.tripMs / 2 + SLACK_MS, MAX_ALLOWANCE_MS)
    const madeAt = Math.min(Math.max(claimed, arrived - allowance), arrived)
    // A claim that was cut short may have been true, so what was cut becomes doubt.
    const errorMs = estimate.errorMs + Math.abs(madeAt - claimed)
    return { madeAt, errorMs: Math.min(Math.round(errorMs), MAX_ERROR_MS) }
  }

  private estimate(now: number): { offset: number; tripMs: number; errorMs: number } | null {
    const [oldest] = this.trips
    if (!oldest || this.trips.length < FEWEST_TRIPS) return null
    // Each is a delay, give or take the offset, which cancels out of their sum.
    const out = quickest(this.trips.map(({ sent, at }) => at - sent))
    const back = quickest(this.trips.map(({ at, received }) => received - at))
    const tripMs = Math.max(0, out.best + back.best)
    const jitter = Math.max(out.spread, back.spread) / 2
    const lopsidedness = Math.max(0, tripMs - TRUSTED_TRIP_MS) / 2
    const drift = DRIFT * (now - oldest.received)
    const errorMs = RESOLUTION_MS + jitter + lopsidedness + drift
    return { offset: (out.best - back.best) / 2, tripMs, errorMs }
  }
}

/** The nearer the runners-up are to the best, the less likely it is that a link can do better. */
function quickest(delays: number[]): { best: number; spread: number } {
  const few = delays.sort((a, b) => a - b).slice(0, FEWEST_TRIPS)
  return { best: Math.min(...few), spread: Math.max(...few) - Math.min(...few) }
}

function agree(earlier: RoundTrip, later: RoundTrip): boolean {
  const passed = later.at - earlier.at
  const leeway = 2 + DRIFT * (later.received - earlier.sent)
  return (
    passed >= later.sent - earlier.received - leeway &&
    passed <= later.received - earlier.sent + leeway
  )
}
