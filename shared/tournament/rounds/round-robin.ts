import { at, seatsUpTo } from '../../base/seats'
import { groupOf, membersOfGroups } from '../groups'
import { activeIn, type Entrant, type Tournament } from '../tournament'
import { bestPairing } from './matching'

/**
 * By entrant: those of their group whom they have yet to be drawn against. Those who have left stay in, so that
 * everybody who had yet to play them gets a walkover.
 */
export function yetToMeet(tournament: Tournament): Set<Entrant>[] {
  const everyone = seatsUpTo(tournament.entrants)
  const groups = membersOfGroups(tournament)
  const active = new Set(activeIn(tournament))
  const unmet = everyone.map((entrant) => {
    const group = at(groups, groupOf(tournament, entrant))
    const opponents = new Set(active.has(entrant) ? group : group.filter((one) => active.has(one)))
    opponents.delete(entrant)
    return opponents
  })
  for (const { sources } of tournament.heats) {
    const [a, b] = sources.map((source) => ('entrant' in source ? source.entrant : null))
    if (typeof a !== 'number' || typeof b !== 'number') continue
    at(unmet, a).delete(b)
    at(unmet, b).delete(a)
  }
  return unmet
}

/** In each group, one turn of the circle, and then whoever is idle, with those who have most to catch up first. */
export function roundRobinPairs(tournament: Tournament, round: number): Entrant[][] {
  const unmet = yetToMeet(tournament)
  const isDue = ([a, b]: [Entrant, Entrant]): boolean => unmet[a]?.has(b) ?? false
  const need = (entrant: Entrant): number => unmet[entrant]?.size ?? 0
  // Nobody is due to meet this one, who evens a number.
  const nobody = tournament.entrants
  return membersOfGroups(tournament).flatMap((group) => {
    const starters = group.filter((entrant) => entrant < tournament.starters).length
    const drawn = turnOfCircle(group.length, starters, round)
      .map(([a, b]): [Entrant, Entrant] => [group[a] ?? nobody, group[b] ?? nobody])
      .filter(isDue)
    const busy = new Set(drawn.flat())
    const idle = group.filter((one) => !busy.has(one) && need(one) > 0)
    const field = idle.length % 2 === 0 ? idle : [...idle, nobody]
    const extra = bestPairing(field, (a, b) => [isDue([a, b]) ? 0 : need(a) + need(b)])
    return [...drawn, ...extra.filter(isDue)]
  })
}

/** An odd circle has a place for one latecomer. With more, it would leave them idle to its end. */
function turnOfCircle(entrants: number, starters: number, round: number): [number, number][] {
  const turns = starters + (starters % 2) - 1
  if (round > turns || entrants > turns + 1) return []
  // Backwards, so that the top two seeds meet last.
  const onRim = (offset: number): number => 1 + ((((offset - round) % turns) + turns) % turns)
  return seatsUpTo((turns + 1) / 2).map((step) => [step === 0 ? 0 : onRim(step), onRim(-step)])
}
