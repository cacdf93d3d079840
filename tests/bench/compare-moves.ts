import { setTimeout as sleep } from 'node:timers/promises'
import { median, ms, percentile, ratio } from './statistics'

const APART_MS = 20
const TURNS = 10
/** A turn lasts about a second. */
const MOVES_IN_A_TURN = 50
/** The runtime compiles what is hot, so whichever side had done more would be flattered. */
export const WARM_UP = 2000

/** Two ways to make a move take turns. The figure is the first's median over the second's. */
export async function compareMoves(ways: Record<string, () => Promise<number>>) {
  const sides = Object.entries(ways).map(([name, move]) => ({ name, move, times: [] }))
  for (let turn = 0; turn < TURNS; turn += 1) {
    for (const { move, times } of turn % 2 === 0 ? sides : sides.toReversed()) {
      for (let made = 0; made < MOVES_IN_A_TURN; made += 1) {
        await sleep(APART_MS)
        times.push(await move())
      }
    }
  }
  const [over, under] = sides.map(({ times }) => median(times))
  const notes = sides.map(
    ({ name, times }) =>
      `${name}: median ${ms(median(times))}, 99th percentile ${ms(percentile(times, 0.99))}`,
  )
  return { figure: ratio(over, under), notes }
}
