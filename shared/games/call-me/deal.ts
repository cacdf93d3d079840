import { refuse } from '../../base/refusal'
import { at, nextSeat, type Seat } from '../../base/seats'
import { openNextUnlock, takeKey } from './actions'
import { isShape, shapeShown, type CardKind } from './cards'
import type { Log } from './events'
import { clearCalls } from './name-lists'
import { checkNothingOpen, stackAt, type LastCard, type Round } from './state'

/** `before` is the same round as plain data, which is many times quicker to read than a draft. */
export function deal(round: Round, log: Log, before: Round = round): void {
  checkNothingOpen(before)
  const [kind, ...undealt] = before.deck
  if (!kind) refuse('deck-empty', 'Every card is dealt. Score the round.')

  const { recipient, passedOver } = nextTurn(before)
  round.deck = undealt
  round.skipping = before.skipping.filter((seat) => !passedOver.includes(seat))
  for (const seat of passedOver) log.push({ type: 'passed-over', seat })
  log.push({ type: 'dealt', seat: recipient, card: kind })

  if (kind === 'key') takeKey(round, recipient)
  else stackAt(round, recipient).push({ kind, face: 'up' })

  round.announcing = []
  clearCalls(round)
  round.open = openedBy(before, kind, recipient)
  round.last = { kind, recipient, fine: fineAfter(round, recipient), offenders: [] }
  if (!round.open) openNextUnlock(round)
}

/** Who gets the next card, and who is passed over on the way. */
export function nextTurn(round: Round): { recipient: Seat; passedOver: Seat[] } {
  const passedOver: Seat[] = []
  let recipient = nextSeat(round.last?.recipient ?? round.dealer, round.competitors)
  while (round.skipping.includes(recipient) && !passedOver.includes(recipient)) {
    passedOver.push(recipient)
    recipient = nextSeat(recipient, round.competitors)
  }
  return { recipient, passedOver }
}

function openedBy(round: Round, kind: CardKind, recipient: Seat): Round['open'] {
  if (kind === 'dust-up') return { kind, holder: recipient, closeCall: null }
  if (kind === 'change-name' || kind === 'rotate') return { kind, seat: recipient }
  if (!isShape(kind)) return null

  const rivals = round.competitors.filter(
    (seat) => seat !== recipient && shapeShown(stackAt(round, seat)) === kind,
  )
  if (rivals.length === 0) return null
  const challengers: [Seat, Seat] = [recipient, at(rivals, 0)]
  return { kind: 'shapes', challengers, unpaid: [], called: false, closeCall: null }
}

function fineAfter({ open }: Round, recipient: Seat): LastCard['fine'] {
  if (open?.kind === 'dust-up') return null
  if (open?.kind === 'shapes') return { offence: 'interference', receivers: [...open.challengers] }
  return { offence: 'false-call', receivers: [recipient] }
}
