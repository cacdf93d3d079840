import type { Split } from '../field'

/** Players are numbered from 0 in the order of the standings. */
export interface SwissRequest {
  split: Split
  points: number[]
  /** How often two have been at one table, and each has had a bye or a short table. */
  met: number[][]
  byes: number[]
  short: number[]
  seed: number
  /** How many rounds follow this one. Without it, as many as could. */
  roundsAfter?: number
}
