import type { Source } from '../../platform/changes'
import { nextMidnight } from '../../store/sessions/sessions'
import type { Basics } from '../basics'

/** A timer stands still while the computer sleeps, so the time is looked at this often. */
const GLANCE_MS = 60_000

/** Says when time alone changes the evening: a session lapses, or with none the day ends. */
export class EveningClock {
  private cancel: (() => void) | null = null

  constructor(
    private readonly basics: Basics,
    private readonly time: Source,
  ) {}

  /** A reaction: it is called again whenever the session or the time has changed. */
  wind(): void {
    const { store, world } = this.basics
    const session = store.sessions.current(world.now())
    this.stop()
    this.waitUntil(session ? session.lapsesAt + 1 : nextMidnight(world.now()))
  }

  stop(): void {
    this.cancel?.()
    this.cancel = null
  }

  private waitUntil(due: number): void {
    const { world } = this.basics
    const since = world.now()
    this.cancel = world.after(Math.min(GLANCE_MS, due - since), () => {
      const clockPutBack = world.now() < since
      if (world.now() >= due || clockPutBack) this.time.change()
      else this.waitUntil(due)
    })
  }
}
