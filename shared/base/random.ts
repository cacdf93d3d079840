import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { at } from './seats'

/** The generator's state. It lives in the game's state, so an undo rewinds it too. */
export interface Random {
  state: readonly number[]
}

export function seedRandom(seed: number): Random {
  const low = seed | 0
  const high = Math.floor(seed / 2 ** 32) | 0
  const generator = xoroshiro128plusFromState([-1, ~low, low, high])
  // Without a jump, neighbouring seeds begin with near-identical numbers.
  generator.jump()
  return { state: generator.getState() }
}

/** Draws a whole number from 0 to `count - 1`, and moves `random` on. */
export function drawIndex(random: Random, count: number): number {
  const generator = xoroshiro128plusFromState(random.state)
  const index = uniformInt(generator, 0, count - 1)
  random.state = generator.getState()
  return index
}

export function drawOne<T>(random: Random, items: readonly T[]): T {
  return at(items, drawIndex(random, items.length))
}

export function shuffle<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items]
  const shuffled: T[] = []
  while (left.length > 0) shuffled.push(...left.splice(drawIndex(random, left.length), 1))
  return shuffled
}
