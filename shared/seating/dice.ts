import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { seedRandom } from '../base/random'

/** The engine's generator without its saved state, which is too slow for millions of draws. */
export class Dice {
  private readonly generator

  constructor(seed: number) {
    this.generator = xoroshiro128plusFromState(seedRandom(seed).state)
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count)
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items]
    for (let last = order.length - 1; last > 0; last--) {
      const drawn = this.below(last + 1)
      const item = order[drawn]!
      order[drawn] = order[last]!
      order[last] = item
    }
    return order
  }
}
