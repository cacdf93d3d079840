import blossom from 'edmonds-blossom-fixed'
import { at } from '../../base/seats'

export type Pair = [number, number]

/** What is wrong with a pair, as whole numbers from 0. No sum of later faults outweighs an earlier. */
export type Faults = (a: number, b: number) => number[]

/** As many pairs as there can be, with the least faults in all. `isWorthTrying` narrows the choice. */
export function bestPairing(
  players: number[],
  faultsOf: Faults,
  isWorthTrying: (faults: number[]) => boolean = () => true,
): Pair[] {
  const pairs = players.flatMap((a, from) =>
    players
      .slice(0, from)
      .map((b, to) => ({ from, to, faults: faultsOf(b, a), price: 0 }))
      .filter(({ faults }) => isWorthTrying(faults)),
  )
  for (const rank of pairs[0]?.faults.keys() ?? []) {
    const worst = pairs.reduce((most, { faults }) => Math.max(most, at(faults, rank)), 0)
    const room = (worst * players.length) / 2 + 1
    for (const pair of pairs) pair.price = pair.price * room + at(pair.faults, rank)
  }
  const partners = blossom(
    pairs.map(({ from, to, price }) => [from, to, -price]),
    true,
  )
  return partners.flatMap((partner, index): Pair[] =>
    index < partner ? [[at(players, index), at(players, partner)]] : [],
  )
}

/** Every way to pair off the players with allowed pairs alone. */
export function* pairingsOf(
  [first, ...others]: number[],
  allowed: (a: number, b: number) => boolean,
): Generator<Pair[]> {
  if (first === undefined) return void (yield [])
  for (const partner of others.filter((other) => allowed(first, other))) {
    const rest = others.filter((other) => other !== partner)
    for (const pairs of pairingsOf(rest, allowed)) yield [[first, partner], ...pairs]
  }
}

/** Puts pairings in the order in which `bestPairing` would take them. */
export function bestFirst(pairings: Pair[][], faultsOf: Faults): Pair[][] {
  const totalOf = (pairs: Pair[]): number[] =>
    pairs
      .map(([a, b]) => faultsOf(a, b))
      .reduce((sums, faults) => faults.map((fault, rank) => fault + (sums[rank] ?? 0)), [])
  return pairings
    .map((pairs) => ({ pairs, total: totalOf(pairs) }))
    .sort((a, b) => a.total.map((sum, rank) => sum - at(b.total, rank)).find(Boolean) ?? 0)
    .map(({ pairs }) => pairs)
}
