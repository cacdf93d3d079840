import { refuse } from '../../base/refusal'
import type { Result } from '../../engine/result'
import { at, type Seat } from '../../base/seats'
import { plannedRounds, seatsInTheRoom } from './dealers'
import type { Log } from './events'
import { lineOf, standing } from './scoring'
import type { State } from './state'

/** Between rounds: finishes the match, or calls the vote, once its scenario is met. */
export function finishIfOver(state: State, log: Log): void {
  if (!state.tieBreak && !scenarioIsMet(state)) return
  const leaders = standing(state).places.filter((place) => place === 1).length
  if (state.options.tiePlaysOn && leaders > 1) {
    state.tieBreak = true
    log.push({ type: 'tie-break' })
  } else if (state.options.bestDealerBonus) {
    state.phase = { kind: 'voting' }
  } else {
    finish(state, { early: false }, log)
  }
}

function scenarioIsMet(state: State): boolean {
  const { scenario } = state.options
  if (scenario.kind === 'points') return Math.max(...standing(state).totals) >= scenario.target
  return state.rounds.length >= (plannedRounds(state) ?? Infinity)
}

export function endMatch(state: State, log: Log): void {
  const inItsOwnTime = state.options.scenario.kind === 'casual' || state.phase.kind === 'voting'
  finish(state, { early: !inItsOwnTime }, log)
}

function finish(state: State, { early }: { early: boolean }, log: Log): void {
  state.phase = { kind: 'finished', early }
  log.push({ type: 'match-finished', early })
}

export function voters(state: State): Seat[] {
  return seatsInTheRoom(state).filter((seat) => (lineOf(state.rounds.at(-1), seat)?.cards ?? 0) > 0)
}

export function pastDealers({ rounds }: State): Seat[] {
  return [...new Set(rounds.map((round) => round.dealer))].sort((a, b) => a - b)
}

export function voteBestDealer(state: State, votes: (Seat | null)[], log: Log): void {
  if (votes.length !== state.presence.length) {
    refuse('votes-by-seat', `Give a vote, or null, for each of the ${state.presence.length} seats.`)
  }
  for (const [seat, dealer] of votes.entries()) {
    if (dealer === null) continue
    if (!voters(state).includes(seat)) refuse('no-card', '{player} has no card to give.', seat)
    if (dealer === seat) refuse('own-vote', '{player} must vote for another player.', seat)
    if (!pastDealers(state).includes(dealer))
      refuse('never-dealt', '{player} has not dealt.', dealer)
    log.push({ type: 'voted', seat, dealer })
  }
  state.votes = [...votes]
  finish(state, { early: false }, log)
}

export function result(state: State): Result | null {
  if (state.phase.kind !== 'finished') return null
  const { totals, places } = standing(state)
  // With no round finished there is nothing to rank, and a league must not count it as a tie.
  const ranked = state.rounds.length > 0
  return {
    kind: ranked ? 'ranked' : 'unranked',
    sides: totals.map((score, seat) => ({
      players: [
        {
          who: seat,
          rated: ranked && state.rounds.every((round) => round.attended.includes(seat)),
        },
      ],
      score,
      place: ranked ? at(places, seat) : null,
      outcome: null,
    })),
  }
}
