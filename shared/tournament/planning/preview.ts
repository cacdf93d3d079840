import { at, seatsUpTo } from '../../base/seats'
import { sumOf } from '../../base/sums'
import { splitField } from '../field'
import { membersOfGroups } from '../groups'
import { drawKnockout } from '../knockout/draw'
import { progressOf, type HeatState } from '../progress'
import { isKnockout, tableSizeOf, type Format, type Knockout, type Range } from '../setup'
import { placesInCut } from '../rounds/cut'
import { stageOf, type Stage } from '../series'
import { roundTitle } from '../titles'
import type { Heat } from '../tournament'

/** Who is to play, and how many heats can be played at once. */
export interface Field {
  entrants: number
  range: Range
  atOnce: number
}

/** One round, or a run of rounds that are all alike. */
export interface RoundPreview {
  title: string
  times: number
  /** Its tables, largest first. */
  sizes: number[]
  byes: number
  batches: number
}

export interface Games {
  fewest: number
  most: number
}

/** It counts a reset final as played, and nobody as leaving. */
export interface Preview {
  rounds: RoundPreview[]
  /** For one entrant. */
  games: Games
  /** The largest table of each batch: of each set of heats that are played at once. */
  batches: number[]
  /** The stage of each of the last batches, which are a knockout's. */
  closing?: Stage[]
}

export function previewOf(format: Format, field: Field): Preview {
  if (isKnockout(format)) return knockoutPreview(format, field)
  const groups = membersOfGroups({ ...field, setup: { format }, starters: field.entrants }).map(
    ({ length }) => length,
  )
  const rounds =
    format.kind === 'round-robin' ? roundRobinPreview(groups, field) : roundsPreview(format, field)
  if (!format.cut) return rounds
  const places = placesInCut(format, groups.length)
  const entrants = sumOf(groups.map((size) => Math.min(size, places)))
  const cut = knockoutPreview(format.cut.format, { ...field, entrants })
  return {
    rounds: [...rounds.rounds, ...cut.rounds],
    games: {
      fewest: rounds.games.fewest + (entrants === field.entrants ? cut.games.fewest : 0),
      most: rounds.games.most + cut.games.most,
    },
    batches: [...rounds.batches, ...cut.batches],
    closing: cut.closing,
  }
}

function roundsTitle(from: number, to: number): string {
  return from === to ? `Round ${from}` : `Rounds ${from} to ${to}`
}

/** `groups` are their sizes. The smaller may be over sooner. */
function roundRobinPreview(groups: number[], { entrants, atOnce }: Field): Preview {
  const roundsFor = (size: number): number => size - 1 + (size % 2)
  const ends = [...new Set(groups.map(roundsFor))].sort((a, b) => a - b)
  const rounds = ends.map((last, index): RoundPreview => {
    const before = ends[index - 1] ?? 0
    const playing = groups.filter((size) => roundsFor(size) >= last)
    const tables = sumOf(playing.map((size) => Math.floor(size / 2)))
    return {
      title: roundsTitle(before + 1, last),
      times: last - before,
      sizes: Array<number>(tables).fill(2),
      byes: entrants - 2 * tables,
      batches: Math.ceil(tables / atOnce),
    }
  })
  return {
    rounds,
    games: { fewest: Math.min(...groups) - 1, most: Math.max(...groups) - 1 },
    batches: rounds.flatMap(({ times, batches }) => Array<number>(times * batches).fill(2)),
  }
}

function roundsPreview(
  format: Extract<Format, { rounds: number }>,
  { entrants, range, atOnce }: Field,
): Preview {
  const { rounds } = format
  const { sizes, byes } = splitField(entrants, tableSizeOf(format), range)
  const batches = sizes.filter((_, table) => table % atOnce === 0)
  const byesEach = (byes * rounds) / entrants
  return {
    rounds: [
      { title: roundsTitle(1, rounds), times: rounds, sizes, byes, batches: batches.length },
    ],
    games: { fewest: rounds - Math.ceil(byesEach), most: rounds - Math.floor(byesEach) },
    batches: seatsUpTo(rounds).flatMap(() => batches),
  }
}

function knockoutPreview(format: Knockout, { entrants, range, atOnce }: Field): Preview {
  const heats = drawKnockout(format, seatsUpTo(entrants), range, 0).map((plan, id): Heat => ({
    ...plan,
    id,
    seating: [],
    plays: [],
    table: null,
  }))
  const states = progressOf({ heats, withdrawn: [] })
  const batches = batchesOf(states, atOnce)
  const rounds = heats
    .filter(({ number }) => number === 1)
    .map((first): RoundPreview => {
      const inRound = ({ heat }: HeatState): boolean =>
        heat.bracket === first.bracket && heat.round === first.round
      const round = states.filter(inRound)
      return {
        title: roundTitle(first, heats) + (first.bracket === 'reset' ? ', if needed' : ''),
        times: 1,
        sizes: round
          .filter(isPlayed)
          .map(sizeOf)
          .sort((a, b) => b - a),
        byes: round.reduce((sum, state) => sum + (isPlayed(state) ? 0 : sizeOf(state)), 0),
        batches: batches.filter((batch) => batch.some(inRound)).length,
      }
    })
  return {
    rounds: rounds.filter(({ sizes }) => sizes.length > 0),
    games: gamesIn(states),
    batches: batches.map((batch) => Math.max(...batch.map(sizeOf))),
    closing: batches.map((batch) =>
      batch.some(({ heat }) => stageOf(heat.bracket) === 'final') ? 'final' : 'knockout',
    ),
  }
}

function sizeOf({ occupants }: HeatState): number {
  return occupants.filter((occupant) => occupant !== 'nobody').length
}

function isPlayed(state: HeatState): boolean {
  return sizeOf(state) > Math.max(1, state.heat.goOn)
}

/** As the queue goes: a heat joins its end once the heats that feed it are over. */
function batchesOf(states: HeatState[], atOnce: number): HeatState[][] {
  const batches: HeatState[][] = []
  const over = new Set<number>()
  const queue: HeatState[] = []
  let waiting = states
  while (over.size < states.length) {
    waiting = waiting.filter((state) => {
      if (state.heat.sources.some((from) => 'heat' in from && !over.has(from.heat))) return true
      if (isPlayed(state)) queue.push(state)
      else over.add(state.heat.id)
      return false
    })
    const batch = queue.splice(0, atOnce)
    for (const { heat } of batch) over.add(heat.id)
    if (batch.length > 0) batches.push(batch)
  }
  return batches
}

/** The shortest and the longest way through the draw. */
function gamesIn(states: HeatState[]): Games {
  const after: Games[] = []
  const leaving = states.map(sizeOf)
  for (const state of states) {
    const before = state.heat.sources.flatMap((from, seat) => {
      if (state.occupants[seat] === 'nobody') return []
      if ('entrant' in from) return { fewest: 0, most: 0 }
      if (state.heat.bracket !== 'reset') leaving[from.heat] = at(leaving, from.heat) - 1
      return at(after, from.heat)
    })
    const played = Number(isPlayed(state))
    const { fewest, most } = spanOf(before)
    after.push({ fewest: fewest + played, most: most + played })
  }
  return spanOf(after.filter((_, heat) => at(leaving, heat) > 0))
}

function spanOf(ways: Games[]): Games {
  return {
    fewest: Math.min(...ways.map(({ fewest }) => fewest)),
    most: Math.max(...ways.map(({ most }) => most)),
  }
}
