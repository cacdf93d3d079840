import { at, seatsUpTo } from '../../base/seats'
import { presentAt, type HeatState } from '../progress'
import { MOST_ENTRANTS } from '../setup'
import type { Entrant, Line, Tournament } from '../tournament'

/** Sitting out a social round is worth an average heat. In a round robin everyone sits out alike. */
const BYE_POINTS: Record<string, number> = { swiss: 1, social: 0.5 }

/** One heat, as it went for one entrant. */
export interface Showing {
  /** From 0 to 1: the share of opponents beaten, with a tie counting half. */
  points: number
  /** Null for a bye or a walkover. */
  played: { own: Line; others: Line[]; lowestWins: boolean } | null
}

/** Each entrant's showings in the rounds, by entrant. */
export function showingsOf({ entrants, setup }: Tournament, states: HeatState[]): Showing[][] {
  const showings = seatsUpTo(entrants).map((): Showing[] => [])
  for (const state of inRounds(states)) {
    const { lines = [], lowestWins = false } = state.play?.outcome ?? {}
    for (const own of lines) {
      const others = lines.filter((line) => line !== own)
      const halves = others.reduce((sum, { place }) => sum + Math.sign(place - own.place) + 1, 0)
      const points = halves / 2 / others.length
      at(showings, own.entrant).push({ points, played: { own, others, lowestWins } })
    }
    const points = unplayedPoints(state, setup.format.kind)
    if (points === undefined) continue
    for (const entrant of presentAt(state)) at(showings, entrant).push({ points, played: null })
  }
  return showings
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
export function rematchesIn(states: HeatState[]): Map<number, [Entrant, Entrant][]> {
  const seen = new Uint8Array(MOST_ENTRANTS ** 2)
  const rematches = new Map<number, [Entrant, Entrant][]>()
  for (const state of inRounds(states)) {
    const table = meetingAt(state).sort((a, b) => a - b)
    const again: [Entrant, Entrant][] = []
    for (const [index, a] of table.entries()) {
      for (const b of table.slice(index + 1)) {
        if (seen[a * MOST_ENTRANTS + b]) again.push([a, b])
        seen[a * MOST_ENTRANTS + b] = 1
      }
    }
    if (again.length > 0) rematches.set(state.heat.id, again)
  }
  return rematches
}
