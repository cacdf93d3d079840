import { isDeepStrictEqual } from 'node:util'
import { computed, pauseTracking, ReactiveEffect, resetTracking, shallowRef } from '@vue/reactivity'

/*
 * Whatever is made from the host's state is made from what it reads: a table of the database, a
 * `shallowRef`, a `shallowReactive` or a `Source`. It is out of date as soon as one of those changes.
 */

/** Stands for state that cannot say for itself when it is read and when it changes. */
export class Source {
  private readonly changes = shallowRef(0)
  private count = 0

  /** Gives a number that goes up after it has changed. */
  read(): number {
    return this.changes.value
  }

  change(): void {
    this.changes.value = this.count += 1
  }
}

const FAILED = Symbol()

/** Keeps what `make` gives until something that it read has changed. A failure is not kept. */
export function derived<Value>(make: () => Value): () => Value {
  const kept = computed(() => {
    try {
      return make()
    } catch {
      return FAILED
    }
  })
  return () => (kept.value === FAILED ? make() : kept.value)
}

/** As `derived`, for what often comes out the same. What is made from it is then left alone. */
export function steady<Value>(make: () => Value): () => Value {
  let last: Value
  return derived(() => {
    const made = make()
    return isDeepStrictEqual(made, last) ? last : (last = made)
  })
}

/** As `derived`, for a question that is nearly always about the same thing as last time. */
export function derivedForLast<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; get: () => Value } | undefined
  return (key) => {
    if (!last || last.key !== key) last = { key, get: derived(() => make(key)) }
    return last.get()
  }
}

/** Reads something without being made from it. */
export function unwatched<Value>(read: () => Value): Value {
  pauseTracking()
  try {
    return read()
  } finally {
    resetTracking()
  }
}

/** As `derived`, for the end of the chain: it says when it may be out of date, until it is stopped. */
export class Watched<Value> {
  private readonly effect: ReactiveEffect<Value>
  private made: { value: Value } | null = null
  private isInDoubt = false

  /** `onChange` is called in the middle of a change, so it must only make a note for later. */
  constructor(make: () => Value, onChange: () => void) {
    this.effect = new ReactiveEffect(make)
    this.effect.scheduler = () => {
      this.isInDoubt = true
      onChange()
    }
  }

  get isStale(): boolean {
    if (this.isInDoubt && this.effect.dirty) this.made = null
    this.isInDoubt = false
    return this.made === null
  }

  /** Makes it again if it has to. */
  get(): Value {
    if (this.isStale || !this.made) this.made = { value: this.effect.run() }
    return this.made.value
  }

  /** Its own writes do not make it stale, so for work that writes: once more, if it had read them. */
  followUp(): void {
    if (this.effect.dirty) this.made = { value: this.effect.run() }
  }

  stop(): void {
    this.effect.stop()
  }
}
