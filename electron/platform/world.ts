import { randomBytes, randomUUID } from 'node:crypto'
import { uptime } from 'node:os'
import type { Source } from './changes'

/** The clock and the sources of chance, which the host takes as an argument. */
export interface World {
  now(): number
  /** Milliseconds by a clock that nobody can set, for timing one thing against another. */
  uptime(): number
  /** Like `uptime`, but coarse, and it runs on while the computer sleeps. */
  sinceBoot(): number
  /** Returns the function that calls it off. */
  after(ms: number, work: () => void): () => void
  newId(): string
  newSeed(): number
  /** From 0 up to 1. */
  chance(): number
}

export const realWorld: World = {
  now: () => Date.now(),
  uptime: () => performance.now(),
  sinceBoot: () => uptime() * 1000,
  after(ms, work) {
    const timeout = setTimeout(work, ms)
    return () => clearTimeout(timeout)
  },
  newId: () => randomUUID(),
  newSeed: () => randomBytes(6).readUIntBE(0, 6),
  chance: () => Math.random(),
}

/** Whatever is made from this world's time of day is made again when `time` changes. */
export function withWatchedTime(world: World, time: Source): World {
  function now(): number {
    time.read()
    return world.now()
  }
  return Object.assign(Object.create(world) as World, { now })
}
