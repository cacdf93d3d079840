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

  /** Hands one start along a chain of games, to somebody who has at least two fewer. */
  function handOn(from: Entrant): boolean {
    const reachedBy = new Map([[from, from]])
    for (const one of reachedBy.keys()) {
      if (at(starts, one) < at(starts, from) - 1) {
        for (let to = one; to !== from; to = reachedBy.get(to) ?? from) {
          const giver = reachedBy.get(to) ?? from
          at(startsAgainst, giver).delete(to)
          count(giver, -1)
          give(to, giver)
        }
        return true
      }
      for (const next of at(startsAgainst, one)) if (!reachedBy.has(next)) reachedBy.set(next, one)
    }
    return false
  }
  const playing = seatsUpTo(past.length).filter((one) => at(unmet, one).length > 0)
  const evenOut = (among: Entrant[]): void => {
    const isAhead = (one: Entrant): boolean =>
      among.some((other) => at(starts, other) < at(starts, one) - 1)
    while (among.filter((one) => isAhead(one) && handOn(one)).length > 0);
  }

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
