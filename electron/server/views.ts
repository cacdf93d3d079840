import { outlineOf, patchBetween, textOf, type Outline } from '@shared/protocol/patch'

/** One topic, as one audience may know it. */
export interface Wanted {
  topic: string
  /** The same for all who are sent the same. */
  key: string
  /** Whether only what has changed is sent. */
  grows?: boolean
  /** Gives undefined while it has nothing to say yet, and viewers keep what they have. A new one is told null. */
  build(): unknown
}

/** A view at one moment, as the messages that tell it. */
export class Built {
  private readonly patches = new WeakMap<Built, string | null>()

  private constructor(
    private readonly topic: string,
    private readonly outline: Outline,
    private readonly grows: boolean,
  ) {}

  static from(wanted: Wanted): Built | null {
    const { topic, grows = false } = wanted
    const view = wanted.build()
    if (view === undefined) return null
    return new Built(topic, grows ? outlineOf(view) : JSON.stringify(view), grows)
  }

  static blank({ topic, grows = false }: Wanted): Built {
    return new Built(topic, 'null', grows)
  }

  get whole(): string {
    return `{"type":"${this.topic}","${this.topic}":${textOf(this.outline)}}`
  }

  /** For a viewer who holds `before`. Null if there is nothing to tell them. */
  since(before: Built): string | null {
    if (!this.grows) return this.outline === before.outline ? null : this.whole
    if (!this.patches.has(before)) {
      const patch = patchBetween(before.outline, this.outline)
      this.patches.set(before, patch && JSON.stringify({ type: this.topic, patch }))
    }
    return this.patches.get(before) ?? null
  }
}
