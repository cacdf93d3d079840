import { at, seatsUpTo } from '../../base/seats'
import { sumOf } from '../../base/sums'
import { cheapestOrder } from '../assignment'
import type { Entrant } from '../tournament'
import { bracketOrder } from './elimination'

export interface Qualifier {
  entrant: Entrant
  group: number
  /** From 0, for a group's winner. */
  finish: number
}

/** It outweighs any number of moves in the seeding. */
const MEETING = 1e5
const SWEEPS = 4

/**
 * The order of seeding for a bracket in which those of one group meet as late as they can.
 * `qualifiers` are best first, and so the winners lead. Those who finished alike change places, so
 * winners still meet runners-up, and the best winners keep their byes. Where groups send unequal
 * numbers that may not be enough, and then others change places too: a winner may then give
 * their bye to another winner.
 */
export function seededApart(qualifiers: Qualifier[]): Entrant[] {
  const size = 2 ** Math.ceil(Math.log2(qualifiers.length))
  const order = bracketOrder(size)
  const slots = seatsUpTo(size).map((seed) => order.indexOf(seed))
  const byes = size - qualifiers.length
  /** A round earlier is far worse. Two who can meet only in the final cost nothing. */
  const costOfMeeting = (a: number, b: number): number => {
    const round = 32 - Math.clz32(at(slots, a) ^ at(slots, b))
    return (size / 2 ** round) ** 3 - 1
  }

  const tiers = new Map<string, number[]>()
  for (const [seed, { finish }] of qualifiers.entries()) {
    const tier = `${finish} ${finish === 0 && seed < byes}`
    tiers.set(tier, [...(tiers.get(tier) ?? []), seed])
  }
  const seeds = new Map<Qualifier, number>()
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    for (const tier of tiers.values()) {
      const costOf = (merit: number, position: number): number => {
        const [own, seed] = [at(qualifiers, merit), at(tier, position)]
        const mates = [...seeds].filter(([other]) => other !== own && other.group === own.group)
        const meetings = sumOf(mates.map(([, theirs]) => costOfMeeting(seed, theirs)))
        return MEETING * meetings + (seed - merit) ** 2
      }
      for (const [position, merit] of cheapestOrder(tier, costOf).entries()) {
        seeds.set(at(qualifiers, merit), at(tier, position))
      }
    }
  }
  const seeded = [...seeds].sort(([, a], [, b]) => a - b).map(([qualifier]) => qualifier)
  const parted = withMatesParted(seeded, byes, costOfMeeting)
  return parted.map(({ entrant }) => entrant)
}

/** Swaps two at a time, the nearest in seeding first, for as long as that puts off a meeting. */
function withMatesParted(
  seeded: Qualifier[],
  byes: number,
  costOfMeeting: (a: number, b: number) => number,
): Qualifier[] {
  const costAt = (own: Qualifier, seed: number, other: number): number =>
    sumOf(
      seeded.map((mate, theirs) =>
        mate.group === own.group && mate !== own && theirs !== other
          ? costOfMeeting(seed, theirs)
          : 0,
      ),
    )
  for (let gap = 1; gap < seeded.length; gap += 1) {
    for (let low = seeded.length - 1; low >= gap; low -= 1) {
      const high = low - gap
      const [upper, lower] = [at(seeded, high), at(seeded, low)]
      const takesWinnersBye = upper.finish === 0 && lower.finish > 0 && high < byes && low >= byes
      if (takesWinnersBye || upper.group === lower.group) continue
      const now = costAt(upper, high, low) + costAt(lower, low, high)
      if (costAt(upper, low, high) + costAt(lower, high, low) >= now) continue
      return withMatesParted(seeded.with(high, lower).with(low, upper), byes, costOfMeeting)
    }
  }
  return seeded
}
