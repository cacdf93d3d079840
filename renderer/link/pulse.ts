const BEAT_MS = 500
/** How long a link may be quiet before the host is asked for a word. */
const IDLE_MS = 3000
/** A beat that took this long found the page stopped, and not the host. */
const STOPPED_MS = 2000
/** Each silence in a row adds as much patience again, so that a slow link does get through. */
const MOST_PATIENCE = 4

interface Link {
  ping(): void
  onSilence(): void
}

/**
 * Finds out a socket that looks open and is dead, as after a sleep or a drop of Wi-Fi. It counts
 * beats rather than time, since a page that was asleep or busy could not have heard an answer.
 */
export class Pulse {
  private interval: ReturnType<typeof setInterval> | undefined
  private beatAt = 0
  private quietMs = 0
  private silences = 0

  /** `patienceMs` is how long the host has to answer a ping. */
  constructor(
    private readonly patienceMs: number,
    private readonly link: Link,
  ) {}

  /** For a new socket, which is owed a greeting. */
  start(): void {
    this.stop()
    this.quietMs = IDLE_MS
    this.beatAt = performance.now()
    this.interval = setInterval(() => this.beat(), BEAT_MS)
  }

  stop(): void {
    clearInterval(this.interval)
  }

  /** A command may take long, but a ping that follows it does not. */
  asked(): void {
    this.quietMs = Math.max(this.quietMs, IDLE_MS - BEAT_MS)
  }

  heard(): void {
    this.quietMs = 0
  }

  /** The link works both ways. */
  answered(): void {
    this.silences = 0
  }

  private beat(): void {
    const took = performance.now() - this.beatAt
    this.beatAt += took
    if (took > STOPPED_MS || document.hidden) return
    this.quietMs += BEAT_MS
    if (this.quietMs === IDLE_MS) this.link.ping()
    const patience = this.patienceMs * Math.min(1 + this.silences, MOST_PATIENCE)
    if (this.quietMs < IDLE_MS + patience) return
    this.silences += 1
    this.link.onSilence()
  }
}
