import { at, seatsUpTo } from '../../base/seats'
import type { Entrant } from '../tournament'

/** By entrant: the position that they had in each game so far, from 0 for whoever started. */
export type Positions = number[][]

function startsIn(positions: number[]): number {
  return positions.filter((position) => position === 0).length
}

/** Whoever has started less often starts. If they are level, whoever started more lately does not. */
export function pairInOrder(pair: Entrant[], past: Positions): Entrant[] {
  return pair.toSorted((a, b) => {
    const [own, other] = [at(past, a), at(past, b)]
    // A game that one of them never played counts as between a start and a reply.
    const gamesAgo = (positions: number[], games: number): number => positions.at(-1 - games) ?? 0.5
    const lately = seatsUpTo(Math.max(own.length, other.length))
      .map((games) => gamesAgo(other, games) - gamesAgo(own, games))
      .find(Boolean)
    return startsIn(own) - startsIn(other) || (lately ?? 0)
  })
}

/**
 * Turns round those pairs that would leave a round robin's starts less even at its end than they
 * can be. `unmet` has, by entrant, the opponents that are still to be drawn.
 */
export function evenToTheEnd(pairs: Entrant[][], past: Positions, unmet: Entrant[][]): Entrant[][] {
  const starts = past.map(startsIn)
  const startsAgainst = past.map(() => new Set<Entrant>())
  const count = (one: Entrant, more: number): number => (starts[one] = at(starts, one) + more)
  const give = (first: Entrant, second: Entrant): void => {
    at(startsAgainst, first).add(second)
    count(first, 1)
  }
  const turnRound = (first: Entrant, second: Entrant): void => {
    at(startsAgainst, first).delete(second)
    count(first, -1)
    give(second, first)
  }

  /** Hands one start along a chain of games, to somebody who has at least two fewer. */
  function handOn(from: Entrant): boolean {
    const chains = new Map([[from, [from]]])
    for (const [one, chain] of chains) {
      for (const next of at(startsAgainst, one)) {
        if (chains.has(next)) continue
        const longer = [...chain, next]
        chains.set(next, longer)
        if (at(starts, next) >= at(starts, from) - 1) continue
        for (const [link, giver] of chain.entries()) turnRound(giver, at(longer, link + 1))
        return true
      }
    }
    return false
  }

  function evenOut(among: Entrant[]): void {
    let hasMoved = true
    while (hasMoved) {
      const fewest = Math.min(...among.map((one) => at(starts, one)))
      hasMoved = among.filter((one) => at(starts, one) > fewest + 1 && handOn(one)).length > 0
    }
  }

  const playing = seatsUpTo(past.length).filter((one) => at(unmet, one).length > 0)
  // The games to come give way first, and only then this round's.
  for (const pair of pairs) count(at(pair, 0), 1)
  for (const a of playing) {
    for (const b of at(unmet, a).filter((other) => other > a)) {
      if ((a + b) % 2 === 0) give(a, b)
      else give(b, a)
    }
  }
  evenOut(playing)
  for (const pair of pairs) at(startsAgainst, at(pair, 0)).add(at(pair, 1))
  evenOut([...new Set([...playing, ...pairs.flat()])])
  return pairs.map((pair) =>
    at(startsAgainst, at(pair, 0)).has(at(pair, 1)) ? pair : pair.toReversed(),
  )
}
