import { at, seatsUpTo } from '../../base/seats'
import { leastMet } from '../../seating/draft'
import { bestFirst, bestPairing, pairingsOf, type Faults, type Pair } from './matching'
import type { SwissRequest } from './swiss-request'

/** A larger field meets a dead end only in round 8 or later, and has too many pairings to try. */
const SMALL_FIELD = 12
const LOOK_AHEAD_STEPS = 100_000
/** How far from their natural opponent in the standings somebody's is first looked for. */
const REACH = 24

/** In an odd field the bye is one more opponent, numbered after the last player. */
interface Field {
  request: SwissRequest
  players: number[]
  bye: number | null
  /** How many more times two have met than the two who have met least. */
  repeats: (a: number, b: number) => number
}

/** Fewest rematches, then the bye to the lowest of those with fewest, then the closest records. */
export function swissPairs(request: SwissRequest): number[][] {
  const field = fieldOf(request)
  const small = field.players.length <= SMALL_FIELD
  const pairs =
    (small ? pairWithLookAhead(field) : null) ?? pairNeighbours(field) ?? pairByWeight(field)
  return pairs.map((pair) => pair.filter((player) => player !== field.bye))
}

function fieldOf(request: SwissRequest): Field {
  const { points, met, byes } = request
  const bye = points.length % 2 === 1 ? points.length : null
  const [fewestMeetings, fewestByes] = [leastMet(met), Math.min(...byes)]
  const repeats = (a: number, b: number): number =>
    Math.max(a, b) === bye
      ? at(byes, Math.min(a, b)) - fewestByes
      : at(at(met, a), b) - fewestMeetings
  return { request, players: seatsUpTo(points.length), bye, repeats }
}

function withBye({ players, bye }: Field): number[] {
  return bye === null ? players : [...players, bye]
}

/** Several times quicker than trying every pair. Null if it cannot do without a repeat. */
function pairNeighbours(field: Field): Pair[] | null {
  const { players, bye, repeats } = field
  const resting = bye === null ? undefined : players.findLast((one) => repeats(one, bye) === 0)
  const playing = players.filter((player) => player !== resting)
  const pairs = bestPairing(
    playing,
    faultsAmong(playing, field),
    (faults) => faults[0] === 0 && at(faults, -1) <= REACH,
  )
  if (pairs.length * 2 < playing.length) return null
  return bye === null || resting === undefined ? pairs : [...pairs, [resting, bye]]
}

/** The bye comes from a matching of its own: one weight for every fault would pass 2 ** 53. */
function pairByWeight(field: Field): Pair[] {
  const { players, bye, repeats } = field
  if (bye === null) return bestPairing(players, faultsAmong(players, field))
  const pairs = bestPairing(withBye(field), (a, b) =>
    b === bye ? [0, repeats(a, b), 0, bye - a] : [Math.sign(repeats(a, b)), 0, repeats(a, b), 0],
  )
  const resting = pairs.filter((pair) => pair.includes(bye))
  const playing = players.filter((player) => !at(resting, 0).includes(player))
  return [...bestPairing(playing, faultsAmong(playing, field)), ...resting]
}

/**
 * Last of all, the top half of those on equal points meets their bottom half, and whoever floats
 * meets the nearest in the standings.
 */
function faultsAmong(playing: number[], { request: { points }, repeats }: Field): Faults {
  const halves = points.map((own) => playing.filter((one) => points[one] === own).length >> 1)
  const ranks = points.map((_, player) => playing.indexOf(player))
  return (a, b) => {
    const halfPoints = Math.round(2 * Math.abs(at(points, a) - at(points, b)))
    const apart = Math.abs(at(ranks, a) - at(ranks, b))
    const offFold = points[a] === points[b] ? Math.abs(apart - at(halves, a)) : 2 * (apart - 1)
    return [Math.sign(repeats(a, b)), repeats(a, b), halfPoints ** 2, offFold]
  }
}

/**
 * The leaders' gaps in points come first, then those of the next best record, and so on down. A
 * matching's weights have no room for so many faults, so this is for a small field.
 */
function fromTheTop(playing: number[], field: Field): Faults {
  const { points } = field.request
  const records = [...new Set(points)].sort((a, b) => b - a)
  const faultsOf = faultsAmong(playing, field)
  return (a, b) => {
    const higher = Math.max(at(points, a), at(points, b))
    const [, , gap = 0, offFold = 0] = faultsOf(a, b)
    return [...records.map((record) => (record === higher ? gap : 0)), offFold]
  }
}

/** The best round with no repeat that leaves the most further such rounds. Null if there is none. */
function pairWithLookAhead(field: Field): Pair[] | null {
  const everyone = withBye(field)
  const isNew = (a: number, b: number): boolean => a !== b && field.repeats(a, b) === 0
  const unmet = everyone.map((a) => everyone.map((b) => isNew(a, b)))
  const possible = Math.min(...unmet.map((row) => row.filter(Boolean).length)) - 1

  for (let ahead = Math.min(possible, field.request.roundsAfter ?? possible); ahead >= 0; ahead--) {
    const canFollow = roundsSearch(everyone, unmet)
    for (const pairs of roundsWithoutRepeats(field, isNew)) {
      if (canFollow(pairs, ahead)) return pairs
    }
  }
  return null
}

/** Best first. */
function* roundsWithoutRepeats(
  field: Field,
  isNew: (a: number, b: number) => boolean,
): Generator<Pair[]> {
  const { players, bye } = field
  const among = (playing: number[]): Pair[][] =>
    bestFirst([...pairingsOf(playing, isNew)], fromTheTop(playing, field))
  if (bye === null) return yield* among(players)
  for (const resting of players.toReversed().filter((player) => isNew(player, bye))) {
    const playing = players.filter((player) => player !== resting)
    for (const pairs of among(playing)) yield [...pairs, [resting, bye]]
  }
}

/** Says whether so many rounds with no repeat can follow one, until its steps run out. */
function roundsSearch(
  everyone: number[],
  unmet: boolean[][],
): (round: Pair[], ahead: number) => boolean {
  let steps = 0
  const mark = (round: Pair[], value: boolean): void => {
    for (const [a, b] of round) at(unmet, a)[b] = value
  }
  const isFree = (a: number, b: number): boolean =>
    (steps += 1) < LOOK_AHEAD_STEPS && at(at(unmet, a), b)

  return function canFollow(round, ahead): boolean {
    if (ahead === 0) return true
    mark(round, false)
    let found = false
    for (const next of pairingsOf(everyone, isFree)) {
      found = canFollow(next, ahead - 1)
      if (found) break
    }
    mark(round, true)
    return found
  }
}
