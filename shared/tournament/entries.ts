import { refuse } from '../base/refusal'
import { at } from '../base/seats'
import { withFreeSeatTaken } from './free-seats'
import { cutName } from './groups'
import { withHeat } from './plays'
import { isFinalWalkover, progressOf, type HeatState } from './progress'
import { stepOf } from './rounds/next-round'
import { isKnockout, MOST_ENTRANTS } from './setup'
import {
  activeIn,
  hasKnockout,
  leftTheRounds,
  madeTheCut,
  type Entrant,
  type Heat,
  type Tournament,
} from './tournament'

/** What they have played stands. Every heat of theirs that is still to come goes on without them. */
export function withdraw(tournament: Tournament, entrant: Entrant): Tournament {
  const { withdrawn } = reinstate(tournament, entrant)
  if (withdrawn.length < tournament.withdrawn.length) return tournament
  if (stepOf(tournament) === 'finished' && !hadFinalWalkover(tournament, entrant)) {
    refuse('finished', 'The tournament is over, so everybody keeps their place.')
  }
  return withWithdrawn(tournament, [...withdrawn, entrant])
}

/** Withdrawing one of two absent finalists ends the tournament, and must not crown the other. */
function hadFinalWalkover(tournament: Tournament, entrant: Entrant): boolean {
  return progressOf(tournament).some(
    ({ heat, status, occupants }) =>
      isFinalWalkover({ ...heat, status }) && occupants.includes(entrant),
  )
}

/** Their walkovers become heats again, except in rounds that are closed. */
export function reinstate(tournament: Tournament, entrant: Entrant): Tournament {
  if (entrant >= tournament.entrants) refuse('no-such-entrant', 'There is no such entrant.')
  return withWithdrawn(
    tournament,
    tournament.withdrawn.filter((other) => other !== entrant),
  )
}

export function withWithdrawn(tournament: Tournament, withdrawn: Entrant[]): Tournament {
  if (madeTheCut(tournament).length === 0) return { ...tournament, withdrawn }
  return { ...tournament, withdrawn, leftBeforeCut: leftTheRounds(tournament) }
}

/**
 * Adds the next entrant. In a knockout they need a seat that disturbs no other heat. Elsewhere they
 * play from the next round, or with `now` take a free seat in this one if there is any.
 * `begun` are the heats that have no play yet, but whose tables have reported or have scores typed.
 */
export function addLatecomer(
  tournament: Tournament,
  now: boolean,
  begun: number[] = [],
): Tournament {
  const { entrants: entrant, setup, heats } = tournament
  if (entrant >= MOST_ENTRANTS) refuse('full', `A tournament takes ${MOST_ENTRANTS} entrants.`)
  const knockout = isKnockout(setup.format)
  if (!knockout && hasKnockout(heats)) {
    refuse('too-late', `The ${cutName(setup.format)} has begun, so nobody else can enter.`)
  }
  // Rounds that stopped for want of entrants can go on with one more.
  if (stepOf(tournament) === 'finished' && activeIn(tournament).length >= setup.range.min) {
    refuse('too-late', 'The tournament is over, so nobody else can enter.')
  }
  const seated = knockout || now ? withFreeSeatTaken(tournament, begun) : null
  if (knockout && !seated) {
    refuse(
      'too-late',
      'There is no bye or free seat left that would not disturb a match at a table.',
    )
  }
  return { ...(seated ?? tournament), entrants: entrant + 1 }
}

export interface SeatRef {
  heat: number
  /** An index of the heat's sources. */
  source: number
}

/** Two seats of one round change places, before any heat of that round has begun. */
export function swapSeats(tournament: Tournament, a: SeatRef, b: SeatRef): Tournament {
  const states = progressOf(tournament)
  const [first, second] = [a, b].map(({ heat, source }) => {
    const found = tournament.heats[heat]
    return found?.sources[source] ? found : refuse('no-such-heat', 'That seat is not in the draw.')
  }) as [Heat, Heat]
  const inRound = ({ bracket, round }: Heat): boolean =>
    bracket === first.bracket && round === first.round
  if (!inRound(second)) refuse('other-round', 'Choose two seats in the same round.')
  if (first.group !== second.group) {
    refuse(
      'other-group',
      'Choose two seats in the same group. The groups follow the order of seeding.',
    )
  }
  if (states.some(({ heat, play }) => (play || heat.missedBy) && inRound(heat))) {
    refuse('round-started', 'That round has started, so its seats stay as they are.')
  }
  if (first === second) {
    const seating = first.seating.map((source) => exchanged(source, a.source, b.source))
    return withHeat(tournament, { ...first, seating })
  }
  const taking = (heat: Heat, own: SeatRef, from: Heat, theirs: SeatRef): Heat => ({
    ...heat,
    sources: heat.sources.with(own.source, at(from.sources, theirs.source)),
  })
  const swapped = withHeat(
    withHeat(tournament, taking(first, a, second, b)),
    taking(second, b, first, a),
  )
  const empties = (all: HeatState[]): number =>
    [first, second].filter(({ id }) => at(all, id).ranking.length === 0).length
  if (empties(progressOf(swapped)) > empties(states)) {
    refuse('empty-heat', 'That would leave a heat with nobody in it. Swap two entrants instead.')
  }
  if (tournament.planned.length === 0) return swapped
  const [one, other] = [a, b].map(({ heat, source }) => at(states, heat).occupants[source])
  if (first.round > 1 || typeof one !== 'number' || typeof other !== 'number') {
    return { ...swapped, offPlan: true }
  }
  // Nobody has met yet, so the two can take each other's part in the whole plan.
  const planned = swapped.planned.map((round) =>
    round.map((table) => table.map((entrant) => exchanged(entrant, one, other))),
  )
  return { ...swapped, planned }
}

function exchanged<Value>(value: Value, a: Value, b: Value): Value {
  return value === a ? b : value === b ? a : value
}
