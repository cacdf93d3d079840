import blossom from 'edmonds-blossom-fixed'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { bestFirst, bestPairing, pairingsOf } from '@shared/tournament/rounds/matching'
import { upTo } from '../../seating/tally'

/** The most pairs, and then the most weight, over every matching. */
function bruteForce([first, ...others], weightOf, mostPairs) {
  if (first === undefined) return { pairs: 0, weight: 0 }
  const options = others
    .filter((other) => weightOf(first, other) !== null)
    .map((other) => {
      const left = others.filter((one) => one !== other)
      const rest = bruteForce(left, weightOf, mostPairs)
      return { pairs: rest.pairs + 1, weight: rest.weight + weightOf(first, other) }
    })
  return [bruteForce(others, weightOf, mostPairs), ...options].sort(
    (a, b) => (mostPairs ? b.pairs - a.pairs : 0) || b.weight - a.weight,
  )[0]
}

const matrixOf = (cell) => fc.array(cell, { minLength: 100, maxLength: 100 })

test('the library finds the heaviest matching that brute force does', async () => {
  const weights = matrixOf(fc.option(fc.integer({ min: -20, max: 20 }), { freq: 3 }))
  const property = fc.property(weights, fc.nat(9), fc.boolean(), (cells, size, mostPairs) => {
    const weightOf = (a, b) => cells[Math.min(a, b) * 10 + Math.max(a, b)]
    const edges = upTo(size).flatMap((b) => upTo(b).map((a) => [a, b, weightOf(a, b)]))
    const partners = blossom(
      edges.filter(([, , weight]) => weight !== null),
      mostPairs,
    )
    const pairs = [...partners.entries()].filter(([a, b]) => a < b)
    const best = bruteForce(upTo(size), weightOf, mostPairs)
    expect(pairs.every(([a, b]) => partners[b] === a && weightOf(a, b) !== null)).toBe(true)
    expect(pairs.reduce((sum, [a, b]) => sum + weightOf(a, b), 0)).toBe(best.weight)
    if (mostPairs) expect(pairs).toHaveLength(best.pairs)
  })
  await fc.assert(property, { seed: 5, numRuns: 1500 })
})

test('no number of lesser faults outweighs a greater', async () => {
  const faults = matrixOf(fc.tuple(fc.nat(1), fc.nat(3), fc.nat(10_000), fc.nat(128)))
  const property = fc.property(faults, fc.nat(5), (cells, tables) => {
    const faultsOf = (a, b) => cells[a * 10 + b]
    const totals = (pairs) =>
      upTo(4).map((rank) => pairs.reduce((sum, [a, b]) => sum + faultsOf(a, b)[rank], 0))
    const players = upTo(tables * 2)
    const [best] = bestFirst([...pairingsOf(players, () => true)], faultsOf)
    expect(totals(bestPairing(players, faultsOf))).toEqual(totals(best))
  })
  await fc.assert(property, { seed: 5, numRuns: 200 })
})
