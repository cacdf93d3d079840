import { KeptItems } from '../../base/kept-items'
import { at, seatsUpTo } from '../../base/seats'
import { presentAt, type HeatState } from '../progress'
import { MOST_ENTRANTS } from '../setup'
import type { Entrant, Tournament } from '../tournament'

type Pair = [Entrant, Entrant]

const keptPairs = new KeptItems<HeatState, Pair[]>()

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
