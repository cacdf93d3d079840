import type { Sound } from '@renderer/ui/sounds'

/** The moment from which players may shout. */
export interface Signal {
  /** What times are counted from: "the card". */
  since: string
  /** How long after this view it comes. */
  inSeconds: number
  /** What the app itself plays then. */
  sound: Sound
}

/** A race of voices that the referee has not yet settled, as a game describes it. */
export interface Shouting {
  /** Tells it from every other, so that undoing a ruling finds the same sound again. */
  id: string
  /** Null unless this very view gives the signal. */
  signal: Signal | null
  /** Whether the referee has called it close. */
  close: boolean
}
