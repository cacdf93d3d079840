import { drawOne, seedRandom, type Random } from '../../base/random'
import { orThrow } from '../../base/refusal'
import { at, seatsUpTo } from '../../base/seats'
import { playAction, rotate, unlock, unlockTargets } from './actions'
import { award, contenders } from './challenges'
import { deal } from './deal'
import { callMe } from './game'
import { optionsSchema, PLAYERS, type Options, type Scenario } from './options'
import { endRound, startRound } from './rounds'
import { lineOf } from './scoring'
import { isChallenge, type Action, type Challenge, type Round, type State } from './state'

type Rules = Pick<Options, 'scenario' | 'scoring' | 'dealerPlays' | 'cardCounts'>

/** Assumed, not timed: chosen so that a full set for seven players comes to about an hour. */
const SECONDS = { round: 45, name: 10, card: 2.5, challenge: 8, action: 6 }

/** Few enough to play again whenever the set-up changes. */
const SAMPLE_ROUNDS = 120

/** Averages for one round, and each simulated round's points by seat. */
export interface Sample {
  names: number
  cards: number
  challenges: number
  actions: number
  points: number[][]
}

export function suggestedScenario(players: number): Scenario {
  return players > 4 ? { kind: 'rounds', rounds: 3 } : { kind: 'sets', sets: 1 }
}

/** Whole minutes. A table that is still being filled counts as the nearest one that can play. */
export function likelyMinutes(
  players: number,
  options: Rules,
): { perRound: number; match: number | null } {
  const seats = Math.min(Math.max(players, PLAYERS.min), PLAYERS.max)
  const sample = simulate(seats, options)
  const seconds =
    SECONDS.round +
    SECONDS.name * sample.names +
    SECONDS.card * sample.cards +
    SECONDS.challenge * sample.challenges +
    SECONDS.action * sample.actions
  const rounds = likelyRounds(options.scenario, seats, sample)
  return {
    perRound: Math.round(seconds / 60),
    match: rounds === null ? null : Math.round((rounds * seconds) / 60),
  }
}

function likelyRounds(scenario: Scenario, seats: number, sample: Sample): number | null {
  switch (scenario.kind) {
    case 'sets':
      return scenario.sets * seats
    case 'rounds':
      return scenario.rounds
    case 'points':
      return roundsToReach(scenario.target, seats, sample.points)
    case 'casual':
      return null
  }
}

/** Cuts the simulated rounds into matches. A target beyond them all goes by the leader's pace. */
function roundsToReach(target: number, seats: number, rounds: number[][]): number {
  const nothing = seatsUpTo(seats).map(() => 0)
  let totals = nothing
  let matches = 0
  let roundsUsed = 0
  for (const [index, points] of rounds.entries()) {
    totals = totals.map((total, seat) => total + at(points, seat))
    if (Math.max(...totals) < target) continue
    matches += 1
    roundsUsed = index + 1
    totals = nothing
  }
  if (matches > 0) return roundsUsed / matches
  // Under Option B a tiny deck can leave even the leader below zero.
  return (target * rounds.length) / Math.max(1, ...totals)
}

/**
 * Plays rounds between equally quick players who are never fined. It calls the rules on a state of
 * its own, because keeping every step as `apply` does would make the set-up screen stutter.
 */
export function simulate(seats: number, rules: Rules, rounds = SAMPLE_ROUNDS): Sample {
  const options: Options = {
    ...optionsSchema.parse({}),
    scenario: { kind: 'rounds', rounds },
    scoring: rules.scoring,
    dealerPlays: rules.dealerPlays || seats < 3,
    cardCounts: { ...rules.cardCounts },
  }
  const state = orThrow(callMe.setup({ seats, seed: 1, options }))
  const luck = seedRandom(2)
  const seen = { names: 0, cards: 0, challenges: 0, actions: 0 }

  for (let round = nextRound(state); round; round = nextRound(state)) {
    seen.names += round.competitors.length
    seen.cards += round.deck.length
    while (round.open || round.deck.length > 0) {
      if (!round.open) {
        deal(round, [])
      } else if (isChallenge(round.open)) {
        seen.challenges += 1
        awardAnyone(round, round.open, options, luck)
      } else {
        seen.actions += 1
        playAnyhow(round, round.open, luck)
      }
    }
    endRound(state, round, [])
  }

  return {
    names: seen.names / rounds,
    cards: seen.cards / rounds,
    challenges: seen.challenges / rounds,
    actions: seen.actions / rounds,
    points: state.rounds.map((round) =>
      seatsUpTo(seats).map((seat) => lineOf(round, seat)?.points ?? 0),
    ),
  }
}

function nextRound(state: State): Round | null {
  if (state.phase.kind === 'naming') {
    startRound(
      state,
      state.phase,
      { type: 'start-round', category: 'Any', words: 1, quiet: false },
      [],
    )
  }
  return state.phase.kind === 'dealing' ? state.phase.round : null
}

function awardAnyone(round: Round, challenge: Challenge, options: Options, luck: Random): void {
  const winner = drawOne(luck, contenders(round, challenge))
  const opponents = round.competitors.filter((seat) => seat !== winner)
  const holdsDustUp = challenge.kind === 'dust-up' && challenge.holder === winner
  const named = holdsDustUp ? { loser: drawOne(luck, opponents) } : {}
  award(round, { type: 'award', winner, ...named }, options, [])
}

function playAnyhow(round: Round, { kind, seat }: Action, luck: Random): void {
  if (kind === 'unlock') unlock(round, drawOne(luck, unlockTargets(round, seat)), [])
  else if (kind === 'change-name') playAction(round, kind)
  else rotate(round, drawOne(luck, ['clockwise', 'counterclockwise', 'stay'] as const), [])
}
