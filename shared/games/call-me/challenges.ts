import { drawOne, type Random } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at, clockwiseFrom, type Seat } from '../../base/seats'
import { takeLoosePile } from './cards'
import type { Log, Settlement } from './events'
import type { MoveOf } from './moves'
import { clearCalls, reshuffleLists } from './name-lists'
import type { Options } from './options'
import { settleFine } from './penalties'
import {
  checkCompetes,
  isChallenge,
  stackAt,
  type Challenge,
  type CloseCall,
  type Round,
} from './state'

export const REPLAY_COUNTDOWN_MS = 3000

export function justDealtIn(challenge: Challenge): Seat {
  return challenge.kind === 'shapes' ? challenge.challengers[0] : challenge.holder
}

export function contenders(round: Round, challenge: Challenge): Seat[] {
  return challenge.kind === 'shapes' ? challenge.challengers : round.competitors
}

/** The dealer, or the next player who is not in the challenge. Null when everyone is in it. */
export function judgeOf(round: Round, challenge: Challenge, inTheRoom: Seat[]): Seat | null {
  const involved = contenders(round, challenge)
  const fromTheDealer = clockwiseFrom(round.dealer - 1, inTheRoom)
  return fromTheDealer.find((seat) => !involved.includes(seat)) ?? null
}

export function callChallenge(round: Round, log: Log): void {
  const challenge = openChallenge(round)
  if (challenge.kind !== 'shapes' || challenge.called) {
    refuse('already-called', 'This challenge has been called. Award it.')
  }
  challenge.called = true
  log.push({ type: 'challenge-called' })
}

export function award(round: Round, move: MoveOf<'award'>, options: Options, log: Log): void {
  const challenge = openChallenge(round)
  const loser = opponentOf(round, challenge, move.winner, move.loser)
  if (challenge.closeCall?.tossWinner !== move.winner) checkNotTossed(challenge)
  win(round, { winner: move.winner, loser, by: settlementOf(challenge) }, options, log)
}

export function wrongName(
  round: Round,
  move: MoveOf<'wrong-name'>,
  options: Options,
  log: Log,
): void {
  const challenge = openChallenge(round)
  checkContends(round, challenge, move.caller)
  checkNotTossed(challenge)
  log.push({ type: 'wrong-name', seat: move.caller })
  if (!options.wrongNameLoses) return
  const winner = opponentOf(round, challenge, move.caller, move.against)
  win(round, { winner, loser: move.caller, by: 'wrong-name' }, options, log)
}

export function markClose(round: Round, log: Log): void {
  const challenge = openChallenge(round)
  if (challenge.closeCall) refuse('already-close', 'This challenge is already a close call.')
  challenge.closeCall = { replays: 0, tossWinner: null }
  log.push({ type: 'close-call' })
}

export function replayChallenge(round: Round, log: Log): void {
  undecidedCloseCall(openChallenge(round)).replays += 1
  clearCalls(round)
  reshuffleLists(round)
  log.push({ type: 'replay-called' })
}

export function tossCoin(
  round: Round,
  move: MoveOf<'toss-coin'>,
  { options, random }: { options: Options; random: Random },
  log: Log,
): void {
  const challenge = openChallenge(round)
  const closeCall = undecidedCloseCall(challenge)
  const between = move.between ?? (challenge.kind === 'shapes' ? challenge.challengers : null)
  if (!between || between[0] === between[1]) {
    refuse('toss-needs-two', 'Say which two players the coin is between.')
  }
  for (const seat of between) checkContends(round, challenge, seat)

  const winner = drawOne(random, between)
  log.push({ type: 'coin-tossed', winner, between })
  if (challenge.kind === 'dust-up' && winner === challenge.holder) closeCall.tossWinner = winner
  else win(round, { winner, loser: opponentOf(round, challenge, winner), by: 'coin' }, options, log)
}

export interface Win {
  winner: Seat
  loser: Seat
  by: Settlement
}

export function win(round: Round, { winner, loser, by }: Win, options: Options, log: Log): void {
  const challenge = openChallenge(round)
  const justDealt = justDealtIn(challenge)
  if (challenge.kind === 'dust-up') at(stackAt(round, justDealt), -1).face = 'void'

  const pile = takeLoosePile(stackAt(round, loser))
  const stack = stackAt(round, winner)
  // The card just dealt ends on top, whoever wins.
  stack.splice(winner === justDealt ? stack.length - 1 : stack.length, 0, ...pile)
  round.open = null
  reshuffleLists(round)
  log.push({ type: 'won', winner, loser, cards: pile.length, by })

  if (challenge.kind === 'dust-up') return
  const fine = { offence: 'interference', receivers: challenge.challengers } as const
  for (const offender of challenge.unpaid) settleFine(round, offender, fine, options, log)
}

function openChallenge({ open }: Round): Challenge {
  if (!isChallenge(open)) refuse('no-challenge', 'No challenge is open.')
  return open
}

function undecidedCloseCall(challenge: Challenge): CloseCall {
  checkNotTossed(challenge)
  return challenge.closeCall ?? refuse('not-close', 'Mark the challenge as a close call first.')
}

function checkNotTossed({ closeCall }: Challenge): void {
  const winner = closeCall?.tossWinner ?? null
  if (winner !== null) refuse('toss-stands', '{player} won the toss. Say whom they named.', winner)
}

function checkContends(round: Round, challenge: Challenge, seat: Seat): void {
  checkCompetes(round, seat)
  if (!contenders(round, challenge).includes(seat)) {
    refuse('not-a-challenger', '{player} is not in this challenge.', seat)
  }
}

/** Whose name `caller` was calling. Only a Dust Up's holder has a choice, given as `named`. */
function opponentOf(round: Round, challenge: Challenge, caller: Seat, named?: Seat): Seat {
  checkContends(round, challenge, caller)
  if (challenge.kind === 'dust-up' && caller === challenge.holder) {
    if (named === undefined || named === caller) {
      refuse(
        'name-an-opponent',
        '{player} holds the Dust Up. Say which opponent they named.',
        caller,
      )
    }
    checkCompetes(round, named)
    return named
  }
  const opponent =
    challenge.kind === 'dust-up'
      ? challenge.holder
      : at(challenge.challengers, caller === challenge.challengers[0] ? 1 : 0)
  if (named !== undefined && named !== opponent) {
    refuse('wrong-opponent', 'Only {player}’s name could be called there.', opponent)
  }
  return opponent
}

export function settlementOf({ closeCall }: Challenge): Settlement {
  if (!closeCall) return 'called'
  if (closeCall.tossWinner !== null) return 'coin'
  return closeCall.replays > 0 ? 'replay' : 'ruling'
}
