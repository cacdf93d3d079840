import { KeptItems } from '../../base/kept-items'
import { at, seatsUpTo } from '../../base/seats'
import { exactSumOf } from '../../base/sums'
import { presentAt, type HeatState } from '../progress'
import { MOST_ENTRANTS } from '../setup'
import type { Entrant, Line, Tournament } from '../tournament'

/** Sitting out a social round is worth an average heat. In a round robin everyone sits out alike. */
const BYE_POINTS: Record<string, number> = { swiss: 1, social: 0.5 }

type Pair = [Entrant, Entrant]

/** One heat, as it went for one entrant. */
export interface Showing {
  entrant: Entrant
  /** From 0 to 1: the share of opponents beaten, with a tie counting half. */
  points: number
  /** Null for a bye or a walkover. */
  played: { own: Line; others: Line[]; lowestWins: boolean; share: number } | null
}

const keptShowings = new KeptItems<HeatState, Showing[]>()
const keptPairs = new KeptItems<HeatState, Pair[]>()

/** Each entrant's showings in the rounds, by entrant. */
export function showingsOf({ entrants, setup }: Tournament, states: HeatState[]): Showing[][] {
  const showings = seatsUpTo(entrants).map((): Showing[] => [])
  const from = [setup.format.kind]
  for (const state of inRounds(states)) {
    const inHeat = keptShowings.of(state, from, () => showingsIn(state, setup.format.kind))
    for (const showing of inHeat) at(showings, showing.entrant).push(showing)
  }
  return showings
}

function showingsIn(state: HeatState, kind: string): Showing[] {
  const points = unplayedPoints(state, kind)
  if (points !== undefined)
    return presentAt(state).map((entrant) => ({ entrant, points, played: null }))
  const { lines = [], lowestWins = false } = state.play?.outcome ?? {}
  return lines.map((own) => {
    const others = lines.filter((line) => line !== own)
    const halves = others.reduce((sum, { place }) => sum + Math.sign(place - own.place) + 1, 0)
    const played = { own, others, lowestWins, share: shareOf(own, others, lowestWins) }
    return { entrant: own.entrant, points: halves / 2 / others.length, played }
  })
}

/**
 * An entrant's part of the table's score, where an even part is 1. Scores below zero lift the whole
 * table. With no scores, or none above zero, all share alike.
 */
function shareOf(own: Line, others: Line[], lowestWins: boolean): number {
  const scores = [own, ...others].map(({ score }) => score ?? 0)
  const floor = Math.min(0, ...scores)
  const total = exactSumOf(scores.map((score) => score - floor))
  const share = total === 0 ? 1 / scores.length : (at(scores, 0) - floor) / total
  return (lowestWins ? (1 - share) / others.length : share) * scores.length
}

/** In a walkover those who came beat those who did not, and tie with each other. */
function unplayedPoints({ status, occupants, gone }: HeatState, kind: string): number | undefined {
  if (status === 'bye') return BYE_POINTS[kind]
  if (status !== 'walkover') return undefined
  const opponents = occupants.length - 1
  return (opponents + gone.length) / 2 / opponents
}

/** Those who have played the heat, or are to. Nobody meets in a walkover. */
function meetingAt(state: HeatState): Entrant[] {
  const { status, play } = state
  if (play?.outcome) return play.outcome.lines.map(({ entrant }) => entrant)
  return status === 'ready' || status === 'playing' ? presentAt(state) : []
}

export function inRounds(states: HeatState[]): HeatState[] {
  return states.filter(({ heat }) => heat.bracket === 'rounds')
}

/** By entrant: how often two were at a table, and each sat a round out or had a short table. */
export interface Past {
  met: number[][]
  byes: number[]
  short: number[]
}

export function pastOf({ entrants }: Tournament, states: HeatState[]): Past {
  const none = (): number[] => Array<number>(entrants).fill(0)
  const past = { met: seatsUpTo(entrants).map(none), byes: none(), short: none() }
  const add = (counts: number[], entrant: Entrant): number =>
    (counts[entrant] = at(counts, entrant) + 1)
  const largest = new Map<number, number>()
  for (const { heat } of inRounds(states)) {
    largest.set(heat.round, Math.max(largest.get(heat.round) ?? 0, heat.sources.length))
  }
  for (const state of inRounds(states)) {
    const { heat, status } = state
    const present = presentAt(state)
    for (const entrant of present) {
      if (status === 'bye' || status === 'walkover') add(past.byes, entrant)
      if (present.length < (largest.get(heat.round) ?? 0)) add(past.short, entrant)
    }
    const table = meetingAt(state)
    for (const entrant of table) {
      for (const other of table) if (other !== entrant) add(at(past.met, entrant), other)
    }
  }
  return past
}

/** For each heat of the rounds that has any, the pairs in it who met in an earlier round. */
export function rematchesIn(states: HeatState[]): Map<number, Pair[]> {
  const seen = new Uint8Array(MOST_ENTRANTS ** 2)
  const rematches = new Map<number, Pair[]>()
  for (const state of inRounds(states)) {
    for (const pair of keptPairs.of(state, [], () => pairsAt(state))) {
      const [{ id }, cell] = [state.heat, pair[0] * MOST_ENTRANTS + pair[1]]
      if (seen[cell]) rematches.set(id, [...(rematches.get(id) ?? []), pair])
      seen[cell] = 1
    }
  }
  return rematches
}

function pairsAt(state: HeatState): Pair[] {
  const table = meetingAt(state).sort((a, b) => a - b)
  return table.flatMap((a, index) => table.slice(index + 1).map((b): Pair => [a, b]))
}
