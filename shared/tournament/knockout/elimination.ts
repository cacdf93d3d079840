import { at } from '../../base/seats'
import type { Bracket, Entrant, HeatPlan, Source } from '../tournament'

/** Collects a bracket's heats in order of play. `firstId` is the id that the first will get. */
class Builder {
  readonly heats: HeatPlan[] = []
  private tier = 0

  constructor(private readonly firstId: number) {}

  /** Pairs the sources off as they come. */
  round(
    bracket: Bracket,
    round: number,
    sources: Source[],
    goOn = 1,
  ): Record<'winners' | 'losers', Source[]> {
    this.tier += 1
    const ids = Array.from({ length: sources.length / 2 }, (_, index) => {
      const pair = sources.slice(2 * index, 2 * index + 2)
      const heat = { bracket, round, number: index + 1, sources: pair, goOn, tier: this.tier }
      return this.firstId + this.heats.push(heat) - 1
    })
    const ranked = (rank: number): Source[] => ids.map((heat) => ({ heat, rank }))
    return { winners: ranked(0), losers: ranked(1) }
  }
}

/** Seeds from 0 in bracket order: eight meet 1-8, 4-5, 2-7, 3-6. */
export function bracketOrder(size: number): number[] {
  if (size === 1) return [0]
  return bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed])
}

/** The slots that no seed fills are byes, and fall to the top seeds. */
function draw(seeds: Entrant[]): Source[] {
  const size = 2 ** Math.ceil(Math.log2(seeds.length))
  return bracketOrder(size).map((seed) => ({ entrant: seeds[seed] ?? null }))
}

export function singleElimination(
  seeds: Entrant[],
  thirdPlace: boolean,
  firstId: number,
): HeatPlan[] {
  const builder = new Builder(firstId)
  let left = { winners: draw(seeds), losers: [] as Source[] }
  for (let round = 1; left.winners.length > 2; round += 1) {
    left = builder.round('winners', round, left.winners)
  }
  if (thirdPlace) builder.round('third', 1, left.losers, 0)
  builder.round('final', 1, left.winners)
  return builder.heats
}

export function doubleElimination(seeds: Entrant[], reset: boolean, firstId: number): HeatPlan[] {
  const builder = new Builder(firstId)
  let { winners: unbeaten, losers: beatenOnce } = builder.round('winners', 1, draw(seeds))
  for (let round = 2; unbeaten.length > 1; round += 1) {
    const { winners, losers } = builder.round('winners', round, unbeaten)
    const survivors = builder.round('losers', 2 * round - 3, beatenOnce).winners
    const dropping = crossOver(losers, round)
    const pairs = survivors.flatMap((survivor, index) => [at(dropping, index), survivor])
    beatenOnce = builder.round('losers', 2 * round - 2, pairs).winners
    unbeaten = winners
  }
  const final = builder.round('final', 1, [...unbeaten, ...beatenOnce])
  if (reset) builder.round('reset', 1, [...final.winners, ...final.losers])
  return builder.heats
}

/** Drops losers far from those whom they have beaten, by a different route in each round. */
function crossOver(losers: Source[], round: number): Source[] {
  const swapHalves = (list: Source[]): Source[] => {
    const half = Math.floor(list.length / 2)
    return [...list.slice(half), ...list.slice(0, half)]
  }
  const reversed = [...losers].reverse()
  return at([reversed, swapHalves(reversed), swapHalves(losers), losers], (round - 2) % 4)
}
