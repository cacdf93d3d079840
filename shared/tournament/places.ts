import { placesOf } from '../engine/result'
import { at } from '../base/seats'
import {
  allLost,
  entrantsAmong,
  excuseOf,
  isOver,
  linesOf,
  tookPart,
  type HeatState,
} from './progress'
import { inRounds } from './rounds/records'
import type { RoundsStanding } from './rounds/standings'
import { MOST_ENTRANTS } from './setup'
import { leftTheRounds, type Entrant, type Tournament } from './tournament'

export interface Placing {
  entrant: Entrant
  /** Equal finishers share one. Null for somebody who is still in a knockout. */
  place: number | null
}

/** Best first. Those who made a top cut come ahead of all who did not. A knockout has no standings. */
export function placingsOf(
  tournament: Tournament,
  states: HeatState[],
  standings: RoundsStanding[],
): Placing[] {
  const knockout = knockoutPlacings(states.slice(inRounds(states).length), tournament.withdrawn)
  const inCut = new Set(knockout.map(({ entrant }) => entrant))
  const left = leftTheRounds(tournament)
  const rest = standings
    .filter(({ entrant }) => !inCut.has(entrant))
    .map((row) => ({ entrant: row.entrant, merit: meritInRounds(row, left.includes(row.entrant)) }))
    .sort((a, b) => b.merit - a.merit)
  const places = placesOf(rest.map(({ merit }) => merit))
  const placings = [
    ...knockout,
    ...rest.map(({ entrant }, index) => ({ entrant, place: knockout.length + at(places, index) })),
  ]
  return withDisqualifiedLast(placings, tournament.disqualified ?? [])
}

/** Those who finished alike in their groups are equal, except that leavers come behind those who stayed. */
function meritInRounds({ place, group, played }: RoundsStanding, hasLeft: boolean): number {
  if (group === undefined || !hasLeft) return -place
  return played > 0 ? -place - 0.5 : -MOST_ENTRANTS
}

/** Everybody who was behind them moves up. */
function withDisqualifiedLast(placings: Placing[], disqualified: Entrant[]): Placing[] {
  const out = placings.filter(({ entrant }) => disqualified.includes(entrant))
  const others = placings.filter((placing) => !out.includes(placing))
  const aheadOf = (place: number): number => out.filter((each) => (each.place ?? 0) < place).length
  return [
    ...others.map(({ entrant, place }) => ({ entrant, place: place && place - aheadOf(place) })),
    ...out.map(({ entrant }) => ({ entrant, place: others.length + 1 })),
  ]
}

/** By how far each got, and then by how they did in the heat that they went out in. */
function knockoutPlacings(states: HeatState[], withdrawn: Entrant[]): Placing[] {
  const paths = new Map<Entrant, HeatState[]>()
  for (const state of states.filter(({ status }) => status !== 'unneeded')) {
    for (const entrant of entrantsAmong(state.occupants)) {
      paths.set(entrant, [...(paths.get(entrant) ?? []), state])
    }
  }
  const merits = new Map<Entrant, number>()
  const leavers = new Set<Entrant>()
  for (const [entrant, path] of paths) {
    const hasLeft = withdrawn.includes(entrant) && !tookPart(at(path, -1).play, entrant)
    if (hasLeft || hasForfeited(at(path, -1), entrant)) leavers.add(entrant)
    merits.set(
      entrant,
      hasLeft ? leaversMerit(entrant, path, states) : meritOf(entrant, at(path, -1)),
    )
  }
  const entrants = [...merits.keys()].sort((a, b) => a - b)
  const places = placesOf(entrants.map((entrant) => merits.get(entrant) ?? 0))
  // Nobody wins by staying away, so two finalists who both leave share second place.
  const bestFor = (entrant: Entrant): number => (leavers.has(entrant) ? 2 : 1)
  return entrants
    .map((entrant, index) => ({ entrant, place: Math.max(bestFor(entrant), at(places, index)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ entrant, place }) => ({
      entrant,
      place: merits.get(entrant) === Infinity ? null : place,
    }))
}

function hasForfeited({ heat, play }: HeatState, entrant: Entrant): boolean {
  return tookPart(play, entrant) ? allLost(play) : excuseOf(heat, entrant) !== null
}

function meritOf(entrant: Entrant, last: HeatState): number {
  return isOver(last) ? last.heat.tier * MOST_ENTRANTS - finishIn(last, entrant) : Infinity
}

/**
 * As if they had lost every heat after the last that they played, and behind all who stayed to go
 * out at that stage. Byes and walkovers since then count for nothing.
 */
function leaversMerit(entrant: Entrant, path: HeatState[], states: HeatState[]): number {
  const played = path.findLastIndex(({ play }) => tookPart(play, entrant))
  if (played < 0) return -Infinity
  let last = at(path, played + 1).heat
  for (const { heat } of states) {
    const takesLoser = heat.sources.some(
      (source) => 'heat' in source && source.heat === last.id && source.rank >= last.goOn,
    )
    if (takesLoser && heat.bracket !== 'reset') last = heat
  }
  return (last.tier - 1) * MOST_ENTRANTS
}

/** Whoever loses a tie-break finishes behind those whom it sent on. */
function finishIn(state: HeatState, entrant: Entrant): number {
  const { heat, occupants, play, ranking } = state
  if (hasForfeited(state, entrant)) return heat.sources.length + 1
  const rank = ranking.indexOf(entrant) + 1
  const line = play && linesOf(occupants, play).find((each) => each.entrant === entrant)
  if (!line || heat.seeds) return rank
  return rank > heat.goOn ? Math.max(line.place, heat.goOn + 1) : line.place
}
