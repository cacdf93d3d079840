import { refuse } from '../../base/refusal'
import { at, type Seat } from '../../base/seats'
import { isActiveSafe, looseFrom, takeLoosePile } from './cards'
import type { Log, PileMoved } from './events'
import type { Direction } from './moves'
import { checkCompetes, stackAt, type Action, type Round } from './state'

const NOT_OPEN: Record<Action['kind'], string> = {
  unlock: 'No pair of Keys has a Safe to open.',
  'change-name': 'No Change Name card is waiting to be played.',
  rotate: 'No Rotate card is waiting to be played.',
}

/** Closes the open action, which must be of this kind, and says whose it was. */
export function playAction(round: Round, kind: Action['kind']): Seat {
  const { open } = round
  if (open?.kind !== kind) refuse('no-such-action', NOT_OPEN[kind])
  round.open = null
  return open.seat
}

export function takeKey(round: Round, seat: Seat): void {
  const keys = at(round.keys, seat) + 1
  round.keys[seat] = keys
  if (keys % 2 === 0) round.waitingPairs.push(seat)
}

export function unlockTargets(round: Round, holder: Seat): Seat[] {
  return round.competitors.filter(
    (seat) => seat !== holder && stackAt(round, seat).some(isActiveSafe),
  )
}

/** The oldest waiting pair that has a target strikes. */
export function openNextUnlock(round: Round): void {
  const seat = round.waitingPairs.find((holder) => unlockTargets(round, holder).length > 0)
  if (seat !== undefined) round.open = { kind: 'unlock', seat }
}

export function unlock(round: Round, victim: Seat, log: Log): void {
  const seat = playAction(round, 'unlock')
  checkCompetes(round, victim)
  if (victim === seat) refuse('own-safe', '{player} cannot open their own Safe.', seat)
  if (!unlockTargets(round, seat).includes(victim)) {
    refuse('no-safe', '{player} has no Safe to open.', victim)
  }

  const stack = stackAt(round, victim)
  const aboveSafe = looseFrom(stack)
  at(stack, aboveSafe - 1).face = 'void'
  const aboveNextSafe = looseFrom(stack)
  const taken = stack.splice(aboveNextSafe, aboveSafe - aboveNextSafe)
  stackAt(round, seat).push(...taken)

  round.keys[seat] = at(round.keys, seat) - 2
  round.waitingPairs.splice(round.waitingPairs.indexOf(seat), 1)
  round.outOfPlay.push('key', 'key')
  log.push({ type: 'unlocked', seat, victim, cards: taken.length })
  openNextUnlock(round)
}

export function rotate(round: Round, direction: Direction, log: Log): void {
  const seat = playAction(round, 'rotate')
  const piles =
    direction === 'stay' ? [] : passLoosePiles(round, direction === 'clockwise' ? 1 : -1)
  log.push({ type: 'rotated', seat, direction, piles })
}

function passLoosePiles(round: Round, step: 1 | -1): PileMoved[] {
  const { competitors } = round
  const lifted = competitors.map((seat) => takeLoosePile(stackAt(round, seat)))
  return lifted.map((pile, index) => {
    const to = at(competitors, (index + step) % competitors.length)
    stackAt(round, to).push(...pile)
    return { from: at(competitors, index), to, cards: pile.length }
  })
}
