import { earliestFirst, finishOf, type Tap } from '../../engine/race'
import { drawOne, shuffle } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at, type Seat } from '../../base/seats'
import { checkAmong, draw, take, type CardId } from '../people/cards'
import { phaseGuard } from '../people/phases'
import { checkSeat, type Turn } from '../people/rules'
import type { Event, Move, Options, Phase, Play, Question } from './state'

export const BOARD_SIZE = 6

type ThisTurn = Turn<Options, Event>

const during = phaseGuard<Phase>({
  open: 'Nobody has asked a question. Pick who shouted first.',
  close: 'That race was too close to call. Pick who was first.',
  asking: 'A question is open. Check it or reject it first.',
  drawn: 'Lay out the next six first.',
})

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'ask':
      return ask(table, move.seat, turn)
    case 'race':
      return race(table, move.taps, turn)
    case 'overrule':
      return overrule(table, move.seat, turn)
    case 'word-question':
      during(table, 'asking').text = move.text
      return void turn.log.push({ type: 'question-worded', text: move.text })
    case 'mark':
      return mark(table, move.card, move.yes)
    case 'check':
      return check(table, turn)
    case 'reject':
      return invalidate(table, during(table, 'asking'), null, turn)
    case 'lay-out':
      return layOut(table, turn)
    case 'reshuffle':
      return reshuffle(table, turn)
  }
}

/** There are no turns, so this drops the open question or close call, and holds it against nobody. */
export function skipTurn(table: Play): void {
  if (table.phase.kind !== 'close') during(table, 'asking')
  table.phase = { kind: 'open' }
}

/** The referee settles a close call in the same way, and may pick somebody who shouted instead. */
function ask(table: Play, asker: Seat, turn: ThisTurn): void {
  if (table.phase.kind !== 'close') during(table, 'open')
  checkAsker(table, asker, turn)
  giveFloor(table, asker, [])
  turn.log.push({ type: 'asked', seat: asker })
}

function race(table: Play, taps: Tap[], turn: ThisTurn): void {
  during(table, 'open')
  const seats = taps.map(({ seat }) => seat)
  for (const seat of seats) checkAsker(table, seat, turn)
  if (new Set(seats).size < seats.length) refuse('tapped-twice', 'A seat has one tap in a race.')

  const finish = finishOf(taps)
  if (finish.kind === 'close') {
    table.phase = finish
    turn.log.push({ type: 'close-race', taps: finish.taps })
  } else {
    giveFloor(table, finish.first, earliestFirst(taps))
    turn.log.push({ type: 'buzzed', seat: finish.first, taps: earliestFirst(taps) })
  }
}

function overrule(table: Play, asker: Seat, turn: ThisTurn): void {
  if (asker === during(table, 'asking').asker)
    refuse('already-asking', '{player} is asking already.', asker)
  checkAsker(table, asker, turn)
  giveFloor(table, asker, [])
  turn.log.push({ type: 'overruled', seat: asker })
}

function checkAsker({ sittingOut }: Play, asker: Seat, turn: ThisTurn): void {
  checkSeat(asker, turn)
  if (asker === sittingOut)
    refuse('sitting-out', '{player} sits out until someone else has tried.', asker)
}

function giveFloor(table: Play, asker: Seat, taps: Tap[]): void {
  table.phase = { kind: 'asking', asker, text: null, yes: [], taps }
}

function mark(table: Play, card: CardId, saysYes: boolean): void {
  const question = during(table, 'asking')
  checkAmong([card], table.board, 'on the table')
  question.yes = table.board.filter((other) =>
    other === card ? saysYes : question.yes.includes(other),
  )
}

function check(table: Play, turn: ThisTurn): void {
  const question = during(table, 'asking')
  const { asker, yes } = question
  if (yes.length !== BOARD_SIZE / 2) return invalidate(table, question, yes.length, turn)

  const card = drawOne(turn.random, yes)
  table.phase = { ...question, kind: 'drawn', card, place: table.board.indexOf(card) }
  take([card], table.board, 'on the table')
  at(table.kept, asker).push(card)
  table.sittingOut = null
  turn.log.push({ type: 'kept', seat: asker, card })
}

function invalidate(
  table: Play,
  { asker }: Question,
  yes: number | null,
  { options, log }: ThisTurn,
): void {
  table.phase = { kind: 'open' }
  table.sittingOut = options.invalidSitsOut ? asker : null
  log.push({ type: 'invalid', seat: asker, yes, sitsOut: options.invalidSitsOut })
}

function layOut(table: Play, { random, log }: ThisTurn): void {
  during(table, 'drawn')
  const card = at(draw(table.pile, 1), 0)
  table.board = shuffle(random, [...table.board, card])
  table.phase = { kind: 'open' }
  log.push({ type: 'laid-out', card })
}

function reshuffle(table: Play, { random, log }: ThisTurn): void {
  during(table, 'open')
  table.pile = shuffle(random, [...table.pile, ...table.board])
  table.board = draw(table.pile, BOARD_SIZE)
  log.push({ type: 'reshuffled' })
}
