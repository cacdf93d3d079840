import { drawIndex, seedRandom } from '@shared/base/random'
import { attempt, Refusal } from '@shared/base/refusal'
import { placesOf } from '@shared/engine/result'
import { placingsOf } from '@shared/tournament/places'
import { inGroups } from '@shared/tournament/planning/formats'
import { beginPlay, breakTie, followResult, heatState } from '@shared/tournament/plays'
import { entrantsAmong, presentAt, progressOf, type HeatState } from '@shared/tournament/progress'
import { cutOf } from '@shared/tournament/rounds/cut'
import { announceRound, drawRound, startCut, stepOf } from '@shared/tournament/rounds/next-round'
import { roundsStandings } from '@shared/tournament/rounds/standings'
import { criteriaOf, isKnockout, type Format, type Setup } from '@shared/tournament/setup'
import { startTournament } from '@shared/tournament/start'
import { heatTitle } from '@shared/tournament/titles'
import type { Outcome, Tournament } from '@shared/tournament/tournament'
import { withTurnOrder } from '@shared/tournament/turn-order/turn-order'
import { PRESETS } from '@shared/ranking/presets'

export const [A, B, C, D, E, F, G, H, I] = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const

export const single = (thirdPlace = false) => ({ kind: 'single', thirdPlace }) as const
export const double = (reset = true) => ({ kind: 'double', reset }) as const
export const heats = (tableSize: number, goOn: number) =>
  ({ kind: 'heats', tableSize, goOn }) as const
export const roundRobin = (cut = null) => ({ kind: 'round-robin', cut }) as const
export const groups = (count: number, goOn: number, knockout = single()) =>
  inGroups(count, goOn, knockout)
export const swiss = (tableSize: number, rounds: number, cut = null) =>
  ({ kind: 'swiss', tableSize, rounds, cut }) as const
export const social = (tableSize: number, rounds: number, cut = null) =>
  ({ kind: 'social', tableSize, rounds, cut }) as const

export function start(format: Format, entrants: number, changes: Partial<Setup> = {}): Tournament {
  const setup = {
    name: 'Friday Cup',
    game: 'Carrom',
    options: null,
    range: { min: 2, max: 8 },
    format,
    venue: { tables: 128, screens: 0, decks: 128 },
    rules: PRESETS['close-call'],
    minutes: 20,
    ...changes,
  }
  return startTournament(setup, entrants, 7)
}

/** Scores by entrant. Whoever has none did not play. */
export type Scores = Record<number, number>

export function outcome(scores: Scores, lowestWins = false): Outcome {
  const places = placesOf(Object.values(scores).map((score) => (lowestWins ? -score : score)))
  const lines = Object.entries(scores).map(([entrant, score], index) => {
    return { entrant: Number(entrant), score, place: places[index] }
  })
  return { lines, lowestWins }
}

export const inState = (event: Tournament, status: string) =>
  progressOf(event).filter((state) => state.status === status)

export function titled(event: Tournament, title: string): HeatState {
  return heatState(event, event.heats.find((heat) => heatTitle(heat, event.heats) === title).id)
}

export const titlesOf = (event: Tournament, states: HeatState[]) =>
  states.map(({ heat }) => heatTitle(heat, event.heats))

/** "AB", for a heat of the first two seeds. */
export const letters = ({ occupants }: HeatState) =>
  entrantsAmong(occupants)
    .map((entrant) => String.fromCharCode(65 + entrant))
    .sort()
    .join('')

export function enter(event: Tournament, heat: number, result: Outcome | null): Tournament {
  const resultId = `${heat}-${event.heats[heat]?.plays.length}`
  const begun = beginPlay(event, heat, resultId)
  return followResult(begun, heat, { resultId, open: !result, outcome: result })
}

/** Enters a result for the heat that these entrants are ready to play. */
export function score(event: Tournament, scores: Scores, lowestWins = false): Tournament {
  const { heat } = inState(event, 'ready').find(({ occupants }) =>
    Object.keys(scores).every((entrant) => occupants.includes(Number(entrant))),
  )
  return enter(event, heat.id, outcome(scores, lowestWins))
}

/** Each pair is a winner and a loser. */
export function beat(event: Tournament, ...pairs: number[][]): Tournament {
  return pairs.reduce((now, [winner, loser]) => score(now, { [winner]: 1, [loser]: 0 }), event)
}

/** Corrects a heat's latest result, or with null voids it. */
export function correct(event: Tournament, heat: number, scores: Scores | null): Tournament {
  const { resultId } = event.heats[heat].plays.at(-1)
  return followResult(event, heat, { resultId, open: false, outcome: scores && outcome(scores) })
}

export const announce = (event: Tournament) => announceRound(event, drawRound(event))

/** Announces a round of these tables, whatever the format would have drawn. */
export const seat = (event: Tournament, ...tables: number[][]) =>
  announceRound(event, { tables, planned: [] })

const topSeedsWin = (entrant: number) => -entrant

/** Every heat that is ready, in one step, since one at a time is too slow for thousands. */
export function playReady(event: Tournament, scoreOf = topSeedsWin): Tournament {
  const played = progressOf(event).map((state) => {
    const { heat, status, basis } = state
    if (status !== 'ready') return heat
    const scores = Object.fromEntries(presentAt(state).map((one) => [one, scoreOf(one)]))
    const resultId = `${heat.id}-${heat.plays.length}`
    const play = { resultId, basis, open: false, outcome: outcome(scores), sentOn: [] }
    return { ...heat, plays: [...heat.plays, play] }
  })
  return withTurnOrder({ ...event, heats: played })
}

export function cut(event: Tournament): Tournament {
  return startCut(
    event,
    cutOf(event).ties.flatMap(({ among, places }) => among.slice(0, places)),
  )
}

/** To the podium. It throws if there is ever nothing that the referee can do. */
export function finish(event: Tournament, scoreOf = topSeedsWin): Tournament {
  for (let turns = 0; turns < 2000; turns += 1) {
    const states = progressOf(event)
    const step = stepOf(event, states)
    const { heat, tie, play } = states.find((one) => one.tie || one.status === 'playing') ?? {}
    if (step === 'finished') return event
    if (step === 'next-round') event = announce(event)
    else if (step === 'top-cut') event = cut(event)
    else if (tie) event = breakTie(event, heat.id, tie.among.slice(0, tie.places))
    else if (play) event = followResult(event, heat.id, { ...play, open: false })
    else event = playReady(event, scoreOf)
  }
  throw new Error('The tournament is stuck')
}

/** By entrant. */
function byEntrant<Row extends { entrant: number }>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => a.entrant - b.entrant)
}

export const standings = (event: Tournament) => byEntrant(roundsStandings(event, progressOf(event)))
export const points = (event: Tournament) => standings(event).map((row) => row.points)
export const places = (event: Tournament) =>
  byEntrant(
    placingsOf(
      event,
      progressOf(event),
      isKnockout(event.setup.format) ? [] : roundsStandings(event, progressOf(event)),
    ),
  ).map(({ place }) => place)

export function refusalOf(work: () => unknown): string | null {
  const result = attempt(work)
  return result instanceof Refusal ? result.code : null
}

/** Scores without ties, the same for a seed. */
export function luck(seed: number): () => number {
  const random = seedRandom(seed)
  return () => drawIndex(random, 2 ** 30)
}

/** By entrant: their value under one of the tournament's criteria. */
export function column(event: Tournament, kind: string): (number | null)[] {
  const index = criteriaOf(event.setup).findIndex((criterion) => criterion.kind === kind)
  return standings(event).map(({ values }) => values[index])
}
