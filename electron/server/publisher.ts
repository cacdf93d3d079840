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
  viewer: Viewer
  wants: Watched<Wants>
  /** What it wanted when it was last looked at, and is listed as a reader of. */
  reads: { views: Wanted[]; shared: Shared[] }
  /** By topic: what it was last sent, and the shared view that this was as good as. */
  held: Map<string, { sent: Built; shared: Built | null }>
}

/** One view, for all the viewers who may know the same. */
interface Shared {
  key: string
  watched: Watched<Built | null>
  readers: Set<Subscription>
}

/** The views that have been built for one publication, by `Wanted.key`. */
type Fresh = Map<string, Built | null>

/**
 * Keeps state in memory in line with what it reads. It runs again when that changes, and once after
 * its own change.
 */
export type Reaction = () => void

/**
 * Sends every viewer the views that have changed, once at the end of each turn of the event loop.
 * Nobody tells it what has changed: a view is built again when something that it read has. Only
 * its readers are visited, so that a move costs the same however many other tables there are.
 */
export class Publisher {
  /** Says `change` after each publication. */
  readonly events = new EventEmitter<{ change: [] }>()
  private readonly subscriptions = new Map<Viewer, Subscription>()
  /** By `Wanted.key`. */
  private readonly views = new Map<string, Shared>()
  /** What the next publication has to look at. */
  private readonly viewsInDoubt = new Set<Shared>()
  private readonly viewersInDoubt = new Set<Subscription>()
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
      for (const reaction of this.reactions) if (reaction.isStale) logged(() => react(reaction))
    }
  }

  /** Sends a new viewer all of its views at once. `onFault` hears of one that cannot be built. */
  greet(viewer: Viewer, wanted: () => Wants, onFault = logFault): void {
    const wants = new Watched(wanted, () => {
      this.viewersInDoubt.add(subscription)
      this.wake()
    })
    const reads = { views: [], shared: [] }
    const subscription: Subscription = { viewer, wants, reads, held: new Map() }
    this.subscriptions.set(viewer, subscription)
    const { views } = wants.get()
    this.list(subscription, views)
    for (const view of views) {
      const shared = this.shared(view)
      try {
        const sent = this.builtNow(view, new Map()) ?? Built.blank(view)
        subscription.held.set(view.topic, { sent, shared: shared.watched.get() })
        viewer.send(sent.whole)
      } catch (error) {
        this.viewsInDoubt.add(shared)
        onFault(error)
      }
    }
  }

  drop(viewer: Viewer): void {
    const subscription = this.subscriptions.get(viewer)
    if (!subscription) return
    subscription.wants.stop()
    this.list(subscription, [])
    this.subscriptions.delete(viewer)
    this.viewersInDoubt.delete(subscription)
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
    for (const { readers } of this.viewsInDoubt) {
      for (const reader of readers) this.viewersInDoubt.add(reader)
    }
    const due = Array.from(this.viewersInDoubt, (subscription) => {
      return { subscription, ...subscription.wants.get() }
    })
    this.viewsInDoubt.clear()
    this.viewersInDoubt.clear()

    const failed = new Set<string>()
    const fresh: Fresh = new Map()
    for (const { subscription, views } of due.sort((a, b) => a.rank - b.rank)) {
      if (!this.subscriptions.has(subscription.viewer)) continue
      this.list(subscription, views)
      if (subscription.viewer.isStalled?.(this.wake)) {
        this.viewersInDoubt.add(subscription)
        continue
      }
      for (const view of views) {
        try {
          if (!failed.has(view.key)) this.update(subscription, view, fresh)
        } catch (error) {
          // A fault in one view keeps no other from being sent, and it is tried again next time.
          failed.add(view.key)
          this.viewsInDoubt.add(this.shared(view))
          logFault(error)
        }
      }
    }
  }

  /** Makes it a reader of just these views. One that has no reader left is forgotten. */
  private list(subscription: Subscription, views: Wanted[]): void {
    const before = subscription.reads
    if (before.views === views) return
    const shared = views.map((view) => this.shared(view))
    subscription.reads = { views, shared }
    for (const { readers } of before.shared) readers.delete(subscription)
    for (const { readers } of shared) readers.add(subscription)
    for (const { key, watched, readers } of before.shared) {
      if (readers.size > 0) continue
      watched.stop()
      this.views.delete(key)
    }
  }

  private update({ viewer, held }: Subscription, view: Wanted, fresh: Fresh): void {
    const [{ watched }, before] = [this.shared(view), held.get(view.topic)]
    if (!watched.isStale && [null, before?.shared].includes(watched.get())) return
    const sent = this.builtNow(view, fresh)
    if (!sent) return
    held.set(view.topic, { sent, shared: watched.get() })
    const text = before ? sent.since(before.sent) : sent.whole
    if (text !== null) viewer.send(text)
  }

  /** A shared view that was built earlier may say how long a timer had left then. */
  private builtNow(view: Wanted, fresh: Fresh): Built | null {
    const { watched } = this.shared(view)
    if (watched.isStale) fresh.set(view.key, watched.get())
    else if (!fresh.has(view.key)) fresh.set(view.key, Built.from(view))
    return fresh.get(view.key) ?? null
  }

  private shared(view: Wanted): Shared {
    const known = this.views.get(view.key)
    if (known) return known
    const watched = new Watched(
      () => Built.from(view),
      () => {
        this.viewsInDoubt.add(shared)
        this.wake()
      },
    )
    const shared: Shared = { key: view.key, watched, readers: new Set() }
    this.views.set(view.key, shared)
    return shared
  }
}

function react(reaction: Watched<void>): void {
  reaction.get()
  reaction.followUp()
}

function logged(work: () => void): void {
  try {
    work()
  } catch (error) {
    logFault(error)
  }
}

function logFault(error: unknown): void {
  logError('A change could not be shown', error)
}
