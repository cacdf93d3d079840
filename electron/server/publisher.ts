import { EventEmitter } from 'node:events'
import { Watched } from '../platform/changes'
import { logError } from '../platform/log'
import { Built, type Wanted } from './views'

/** One reaction can give an earlier one more to do. */
const REACTION_PASSES = 2

export interface Viewer {
  send(text: string): void
  /** One that is behind with its reading is skipped, and has `wake` called once it has caught up. */
  isStalled?(wake: () => void): boolean
}

export interface Wants {
  /** The lowest is sent its views first. */
  rank: number
  views: Wanted[]
}

interface Subscription {
  wants: Watched<Wants>
  /** By topic: what it was last sent, and the shared view that this was as good as. */
  held: Map<string, { sent: Built; shared: Built | null }>
}

/** The views that have been built for one publication, by `Wanted.key`. */
type Fresh = Map<string, Built | null>

/** Keeps state in memory in line with what it reads. It runs again whenever that has changed. */
export type Reaction = () => void

/**
 * Sends every viewer the views that have changed, once at the end of each turn of the event loop.
 * Nobody tells it what has changed: a view is built again when something that it read has.
 */
export class Publisher {
  /** Says `change` after each publication. */
  readonly events = new EventEmitter<{ change: [] }>()
  private readonly subscriptions = new Map<Viewer, Subscription>()
  /** By `Wanted.key`, so that viewers who may know the same share the work. */
  private readonly views = new Map<string, Watched<Built | null>>()
  private reactions: Watched<void>[]
  private answers: (() => void)[] = []
  private due: NodeJS.Immediate | undefined
  private closed = false

  /** `first` comes before any reaction, each time that they are looked at. */
  constructor(
    reactions: Reaction[],
    private readonly first: () => void,
  ) {
    this.reactions = reactions.map((reaction) => new Watched(reaction, this.wake))
    this.wake()
  }

  /** Runs the reactions that are due, so that what comes next sees a settled host. Never throws. */
  settle(): void {
    if (!this.closed) logged(this.first)
    for (let pass = 0; pass < REACTION_PASSES; pass += 1) {
      for (const reaction of this.reactions) if (reaction.isStale) logged(() => reaction.get())
    }
  }

  /** Sends a new viewer all of its views at once. `onFault` hears of one that cannot be built. */
  greet(viewer: Viewer, wanted: () => Wants, onFault = logFault): void {
    const subscription: Subscription = { wants: new Watched(wanted, this.wake), held: new Map() }
    this.subscriptions.set(viewer, subscription)
    for (const view of subscription.wants.get().views) {
      logged(() => {
        const sent = this.builtNow(view, new Map()) ?? Built.blank(view)
        subscription.held.set(view.topic, { sent, shared: this.watched(view).get() })
        viewer.send(sent.whole)
      }, onFault)
    }
  }

  drop(viewer: Viewer): void {
    this.subscriptions.get(viewer)?.wants.stop()
    this.subscriptions.delete(viewer)
  }

  /** An answer follows the views that its command changed. */
  afterViews(answer: () => void): void {
    this.answers.push(answer)
    this.wake()
  }

  close(): void {
    this.closed = true
    for (const viewer of this.subscriptions.keys()) this.drop(viewer)
    for (const reaction of this.reactions) reaction.stop()
    this.reactions = []
    this.publish()
  }

  private readonly wake = (): void => {
    this.due ??= setImmediate(() => this.publish())
  }

  /** Never throws: what is published is already saved, and must not be reported as refused. */
  private publish(): void {
    clearImmediate(this.due)
    this.due = undefined
    this.settle()
    logged(() => this.sendViews())
    for (const answer of this.answers.splice(0)) answer()
    if (!this.closed) logged(() => this.events.emit('change'))
  }

  private sendViews(): void {
    const unwanted = new Set(this.views.keys())
    const viewers = Array.from(this.subscriptions, ([viewer, { wants, held }]) => {
      return { viewer, held, ...wants.get() }
    })
    const failed = new Set<string>()
    const fresh: Fresh = new Map()
    for (const { viewer, held, views } of viewers.sort((a, b) => a.rank - b.rank)) {
      for (const { key } of views) unwanted.delete(key)
      if (viewer.isStalled?.(this.wake)) continue
      for (const view of views) {
        try {
          if (!failed.has(view.key)) this.update(viewer, held, view, fresh)
        } catch (error) {
          // A fault in one view keeps no other from being sent.
          failed.add(view.key)
          logFault(error)
        }
      }
    }
    for (const key of unwanted) {
      this.views.get(key)?.stop()
      this.views.delete(key)
    }
  }

  private update(viewer: Viewer, held: Subscription['held'], view: Wanted, fresh: Fresh): void {
    const [watched, before] = [this.watched(view), held.get(view.topic)]
    if (!watched.isStale && [null, before?.shared].includes(watched.get())) return
    const sent = this.builtNow(view, fresh)
    if (!sent) return
    held.set(view.topic, { sent, shared: watched.get() })
    const text = before ? sent.since(before.sent) : sent.whole
    if (text !== null) viewer.send(text)
  }

  /** A shared view that was built earlier may say how long a timer had left then. */
  private builtNow(view: Wanted, fresh: Fresh): Built | null {
    const watched = this.watched(view)
    if (!fresh.has(view.key))
      fresh.set(view.key, watched.isStale ? watched.get() : Built.from(view))
    return fresh.get(view.key) ?? null
  }

  private watched(view: Wanted): Watched<Built | null> {
    let watched = this.views.get(view.key)
    if (!watched)
      this.views.set(view.key, (watched = new Watched(() => Built.from(view), this.wake)))
    return watched
  }
}

function logged(work: () => void, onFault = logFault): void {
  try {
    work()
  } catch (error) {
    onFault(error)
  }
}

function logFault(error: unknown): void {
  logError('A change could not be shown', error)
}
