import { castDraft, current } from 'immer'
import { refuse } from '../../base/refusal'
import type { Seat } from '../../base/seats'
import { playAction, rotate, unlock } from './actions'
import { award, callChallenge, markClose, replayChallenge, tossCoin, wrongName } from './challenges'
import { deal } from './deal'
import { endMatch, voteBestDealer } from './ending'
import type { Log } from './events'
import type { Move } from './moves'
import { keyIn, rename, swapNames } from './names'
import { penalise } from './penalties'
import { askNames, takeName } from './phone-names'
import { join, leave, sitIn, sitOut } from './roster'
import { countCards, endRound, startRound } from './rounds'
import type { Dealing, Lineup, Naming, Phase, State } from './state'
import { race } from './taps'

const NOT_NOW: Record<Phase['kind'], string> = {
  naming: 'No round is being played. Start the next one first.',
  dealing: 'That cannot be done while a round is being dealt.',
  'real-cards': 'This round is played with real cards. Enter the counts when it is over.',
  voting: 'The last round is over. Take the best-dealer vote.',
  finished: 'The match is over.',
}

/** Hands each move to the rule that covers it, in the phase where it belongs. */
export function play(state: State, move: Move, log: Log): void {
  const { phase } = state
  if (phase.kind === 'finished') refuse('wrong-phase', NOT_NOW.finished)
  if (phase.kind === 'dealing') noteInterruption(phase, move)

  if (move.type === 'end-match') return endMatch(state, log)
  if (move.type === 'leave') return leave(state, move.seat, log)

  switch (phase.kind) {
    case 'naming':
      return playBetweenRounds(state, phase, move, log)
    case 'dealing':
      return playDealtRound(state, phase, move, log)
    case 'real-cards':
      return playRealRound(state, phase.round, move, log)
    case 'voting':
      if (move.type !== 'best-dealer') refuse('wrong-phase', NOT_NOW.voting)
      return voteBestDealer(state, move.votes, log)
  }
}

function playBetweenRounds(state: State, phase: Naming, move: Move, log: Log): void {
  switch (move.type) {
    case 'ask-names':
      return askNames(phase, move, log)
    case 'take-name':
      return takeName(state, phase, move, log)
    case 'start-round':
      return startRound(state, phase, move, log)
    case 'join':
      return join(state, log)
    case 'sit-out':
      return sitOut(state, move.seat, log)
    case 'sit-in':
      return sitIn(state, move.seat, log)
    default:
      refuse('wrong-phase', NOT_NOW.naming)
  }
}

function playDealtRound(state: State, phase: Dealing, move: Move, log: Log): void {
  const { round } = phase
  switch (move.type) {
    case 'deal':
      return dealFrom(phase, log)
    case 'late-penalty':
      return penaliseLate(state, phase, move.offender, log)
    case 'penalty':
      return penalise(round, move.offender, state.options, log)
    case 'race':
      return race(round, move, state.options, log)
    case 'call-challenge':
      return callChallenge(round, log)
    case 'award':
      return award(round, move, state.options, log)
    case 'wrong-name':
      return wrongName(round, move, state.options, log)
    case 'close-call':
      return markClose(round, log)
    case 'toss-coin':
      return tossCoin(round, move, state, log)
    case 'replay-challenge':
      return replayChallenge(round, log)
    case 'unlock':
      return unlock(round, move.victim, log)
    case 'rotate':
      return rotate(round, move.direction, log)
    case 'rename':
      return rename(round, changeNameHolder(phase, move.seat), move.name, keyIn(state), log)
    case 'swap-names':
      return swapNames(round, changeNameHolder(phase, move.seat), move.with, log)
    case 'hide-names':
      return hideNames(round)
    case 'end-round':
      return endRound(state, round, log)
    default:
      refuse('wrong-phase', NOT_NOW.dealing)
  }
}

function playRealRound(state: State, round: Lineup, move: Move, log: Log): void {
  const changer = (seat: Seat | undefined): Seat =>
    seat ?? refuse('whose-name', 'Say who was dealt the Change Name card.')
  switch (move.type) {
    case 'rename':
      return rename(round, changer(move.seat), move.name, keyIn(state), log)
    case 'swap-names':
      return swapNames(round, changer(move.seat), move.with, log)
    case 'hide-names':
      return hideNames(round)
    case 'count-cards':
      return countCards(state, round, move, log)
    default:
      refuse('wrong-phase', NOT_NOW['real-cards'])
  }
}

function noteInterruption(phase: Dealing, move: Move): void {
  phase.interrupted = move.type !== 'deal'
  const leavesTheCardUnruled = ['late-penalty', 'call-challenge', 'close-call', 'replay-challenge']
  if (!leavesTheCardUnruled.includes(move.type)) phase.beforeLastDeal = null
}

function dealFrom(phase: Dealing, log: Log): void {
  const before = current(castDraft(phase.round))
  phase.beforeLastDeal = before
  deal(phase.round, log, before)
}

function penaliseLate(state: State, phase: Dealing, offender: Seat, log: Log): void {
  if (phase.round.last && !phase.beforeLastDeal) {
    refuse(
      'too-late',
      'A late fine comes before any ruling on the new card. Undo that ruling, fine, then rule again.',
    )
  }
  if (!phase.beforeLastDeal?.last) {
    refuse('no-earlier-card', 'A late fine is for the card before this one, and there was none.')
  }
  const { open: before } = phase.round
  phase.round = phase.beforeLastDeal
  log.push({ type: 'deal-taken-back' })
  penalise(phase.round, offender, state.options, log)
  dealFrom(phase, log)

  const { open } = phase.round
  if (open?.kind === 'shapes' && before?.kind === 'shapes') {
    open.called = before.called && open.challengers.join() === before.challengers.join()
  }
}

function changeNameHolder({ round }: Dealing, claimed: Seat | undefined): Seat {
  const holder = playAction(round, 'change-name')
  if (claimed !== undefined && claimed !== holder) {
    refuse('not-the-holder', 'The Change Name card is {player}’s.', holder)
  }
  return holder
}

function hideNames(round: Lineup): void {
  if (round.announcing.length === 0) refuse('names-hidden', 'The Game Names are already hidden.')
  round.announcing = []
}
