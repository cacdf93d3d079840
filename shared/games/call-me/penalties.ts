import { refuse } from '../../base/refusal'
import { at, type Seat } from '../../base/seats'
import { isActiveSafe, looseFrom, type Card } from './cards'
import type { Log } from './events'
import type { Options } from './options'
import { checkCompetes, stackAt, type LastCard, type Round } from './state'

type Fine = NonNullable<LastCard['fine']>

/** Who could still be fined on the last card. */
export function finable({ last, competitors }: Round): Seat[] {
  if (!last?.fine) return []
  const challengers = last.fine.offence === 'interference' ? last.fine.receivers : []
  return competitors.filter((seat) => !challengers.includes(seat) && !last.offenders.includes(seat))
}

export function penalise(round: Round, offender: Seat, options: Options, log: Log): void {
  const { last, open } = round
  checkCompetes(round, offender)
  if (!last) refuse('nothing-dealt', 'Nobody can be fined before the first card.')
  if (!last.fine) {
    const why = last.kind === 'dust-up' ? 'everyone is in a Dust Up' : 'the player to pay has left'
    refuse('no-fine', `Nobody can be fined on that card: ${why}.`)
  }
  if (last.offenders.includes(offender)) {
    refuse('already-fined', '{player} has already been fined on that card.', offender)
  }
  if (!finable(round).includes(offender)) {
    refuse('challenger-fined', '{player} is a challenger, and cannot be fined.', offender)
  }

  last.offenders.push(offender)
  if (offender === last.recipient) {
    log.push({ type: 'own-false-call', offender })
  } else if (open?.kind === 'shapes') {
    open.unpaid.push(offender)
    log.push({ type: 'fine-noted', offender })
  } else {
    settleFine(round, offender, last.fine, options, log)
  }
}

export function settleFine(
  round: Round,
  offender: Seat,
  { offence, receivers }: Fine,
  options: Options,
  log: Log,
): void {
  const payable = payableCards(round, offender, options)
  if (payable.length < receivers.length) {
    if (!round.skipping.includes(offender)) round.skipping.push(offender)
    log.push({ type: 'cannot-pay', offender, offence })
    return
  }
  const stack = stackAt(round, offender)
  for (const [index, receiver] of receivers.entries()) {
    const card = at(payable, index)
    stack.splice(stack.indexOf(card), 1)
    stackAt(round, receiver).unshift({ kind: card.kind, face: 'down' })
  }
  log.push({ type: 'fined', offender, offence, receivers })
}

/** Lowest first. */
function payableCards(round: Round, offender: Seat, { safesBlockFines }: Options): Card[] {
  const stack = stackAt(round, offender)
  return safesBlockFines
    ? stack.slice(looseFrom(stack))
    : stack.filter((card) => !isActiveSafe(card))
}
