import type { View } from '@shared/games/bachelor/state'
import { just, type Step } from '../people/reveal'

const TURNING_MS = 1300
const LONGEST_TURN_MS = 500

interface Moment {
  happened: unknown[]
  view: { table: View }
}

/** The others turn over one by one, and the suitor who is left is lit. A stage is how many have turned. */
export function picking(match: Moment): Step<number>[] {
  const { phase } = match.view.table
  if (phase.kind !== 'settled' || !just(match, 'picked')) return []
  const others = phase.suitors.length - 1
  const ms = Math.min(LONGEST_TURN_MS, TURNING_MS / others)
  return phase.suitors.map((_, index) =>
    index < others
      ? { stage: index + 1, ms, sound: 'tick' }
      : { stage: index + 1, ms: LONGEST_TURN_MS, sound: 'win' },
  )
}
