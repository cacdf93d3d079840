import type { Seat } from '@shared/base/seats'
import type { ChallengeView, DealingView } from '@shared/games/call-me/round-view'
import { play } from './referee'

/** A ruling that needs a player or two named. `first` is the first of two, once given. */
export interface Asking {
  ruling: 'late-fine' | 'leave' | 'award' | 'wrong-name' | 'toss'
  first?: Seat
}

/** A "which player?" that takes over the panel until it is answered or cancelled. */
export interface SeatQuestion {
  prompt: string
  hint?: string
  seats: Seat[]
  answer: (seat: Seat) => unknown
}

export interface Asker {
  phase: DealingView
  nameOf: (seat: Seat) => string
  /** Whether a list of those who can be fined would give away a held-back challenge. */
  guarded: boolean
  ask: (next: Asking) => void
}

/** Null for a ruling on a challenge, when none is open. */
export function questionOf({ ruling, first }: Asking, asker: Asker): SeatQuestion | null {
  const { phase, nameOf, guarded, ask } = asker
  const { competitors, finableLate, challenge } = phase
  if (ruling === 'late-fine') {
    return {
      prompt: 'Who called out on the card before this one?',
      // With nobody to fine, the host's refusal says why, and what to do.
      seats: guarded || finableLate.length === 0 ? competitors : finableLate,
      answer: (offender) => play({ type: 'late-penalty', offender }),
    }
  }
  if (ruling === 'leave') {
    return {
      prompt: 'Who is leaving? Their stack is set aside.',
      hint: 'A latecomer can join as soon as this round is scored.',
      seats: competitors,
      answer: (seat) => play({ type: 'leave', seat }),
    }
  }
  if (!challenge) return null
  if (ruling === 'toss') {
    return first === undefined
      ? {
          prompt: 'The coin is between whom?',
          seats: inTheToss(challenge),
          answer: (one) => ask({ ruling, first: one }),
        }
      : {
          prompt: `${nameOf(first)} and whom?`,
          seats: rivalsOf(challenge, first),
          answer: (other) => play({ type: 'toss-coin', between: [first, other] }),
        }
  }
  return first === undefined
    ? {
        prompt: 'Who called a wrong name?',
        seats: challenge.contenders,
        answer: (caller) => ruleOnCall(ruling, caller, phase, ask),
      }
    : {
        prompt: `Whose name did ${nameOf(first)} call?`,
        seats: namedBy(phase, first),
        answer: (named) => playCall(ruling, first, named),
      }
}

type OnCall = 'award' | 'wrong-name'

/** Only a Dust Up's holder has a choice of whom to name, and so a second question. */
export function ruleOnCall(
  ruling: OnCall,
  caller: Seat,
  phase: DealingView,
  ask: Asker['ask'],
): void {
  const seats = namedBy(phase, caller)
  const holds = phase.challenge?.kind === 'dust-up' && phase.challenge.justDealt === caller
  if (!holds) playCall(ruling, caller)
  else if (seats.length === 1) playCall(ruling, caller, seats[0])
  else ask({ ruling, first: caller })
}

function playCall(ruling: OnCall, caller: Seat, named?: Seat): void {
  if (ruling === 'award') void play({ type: 'award', winner: caller, loser: named })
  else void play({ type: 'wrong-name', caller, against: named })
}

export function rivalsOf({ contenders }: ChallengeView, seat: Seat): Seat[] {
  return contenders.filter((other) => other !== seat)
}

/** Whom a player may have named. A tap leaves no doubt. */
export function namedBy({ calls, challenge }: DealingView, caller: Seat): Seat[] {
  const tapped = calls.find(({ seat }) => seat === caller)?.against ?? null
  if (tapped !== null) return [tapped]
  return challenge ? rivalsOf(challenge, caller) : []
}

export function inTheToss({ contenders, tooClose }: ChallengeView): Seat[] {
  return tooClose.length > 0 ? tooClose.map(({ seat }) => seat) : contenders
}
