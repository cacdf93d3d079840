import { refuse } from '../../base/refusal'
import { nextSeat, seatsUpTo, type Seat } from '../../base/seats'
import { checkAmong, type CardId } from '../people/cards'
import { phaseGuard } from '../people/phases'
import type { Turn } from '../people/rules'
import type { Answered, Event, Move, Options, Phase, Play } from './state'

type ThisTurn = Turn<Options, Event>

const during = phaseGuard<Phase>({
  picking: 'The Keeper has to pick a friend first.',
  asking: 'The Keeper has to answer a question first.',
  marking: 'The question is answered. Mark the cards to remove, then remove them.',
  suspense: 'The batch is settled. Reveal whether the friend is in it first.',
  revealed: 'The friend has been revealed.',
})

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'pick':
      return pick(table, move.card, turn)
    case 'word-question':
      return wordQuestion(table, move.text, turn)
    case 'reject':
      return reject(table, turn)
    case 'answer':
      return answer(table, move.yes, turn)
    case 'mark':
      return mark(table, move.card, move.out)
    case 'remove':
      return remove(table, move.cards, turn)
    case 'reveal':
      return reveal(table, turn)
  }
}

export function skipTurn(table: Play, turn: ThisTurn): void {
  const { phase } = table
  switch (phase.kind) {
    case 'picking':
      table.keeper = nextSeat(table.keeper, seatsUpTo(turn.seats))
      return void turn.log.push({ type: 'keeper-changed', seat: table.keeper })
    case 'asking':
      return passOn(table, phase.asker, turn)
    case 'marking':
      remember(table, { ...phase, batch: [] })
      return passOn(table, phase.asker, turn)
    default:
      return reveal(table, turn)
  }
}

export function cardsLeft({ board, questions }: Play): CardId[] {
  return board.filter((card) => !questions.some(({ batch }) => batch.includes(card)))
}

function passOn(table: Play, from: Seat, { seats }: ThisTurn): void {
  const askers = seatsUpTo(seats).filter((seat) => seat !== table.keeper)
  table.phase = { kind: 'asking', asker: nextSeat(from, askers), text: null }
}

function remember(table: Play, { asker, text, yes, batch }: Answered): void {
  table.questions.push({ asker, text, yes, batch })
}

function pick(table: Play, card: CardId, turn: ThisTurn): void {
  during(table, 'picking')
  checkAmong([card], table.board, 'on the table')
  table.friend = card
  turn.log.push({ type: 'picked', seat: table.keeper })
  passOn(table, table.keeper, turn)
}

/** A quick Keeper answers before the referee has finished typing. */
function wordQuestion(table: Play, text: string, { log }: ThisTurn): void {
  during(table, 'asking', 'marking').text = text
  log.push({ type: 'question-worded', text })
}

function reject(table: Play, { log }: ThisTurn): void {
  const question = during(table, 'asking')
  question.text = null
  table.rejections += 1
  log.push({ type: 'rejected', seat: question.asker })
}

function answer(table: Play, yes: boolean, { log }: ThisTurn): void {
  const { asker, text } = during(table, 'asking')
  table.phase = { kind: 'marking', asker, text, yes, batch: [] }
  log.push({ type: 'answered', seat: table.keeper, yes })
}

function mark(table: Play, card: CardId, out: boolean): void {
  const question = during(table, 'marking')
  const left = cardsLeft(table)
  checkAmong([card], left, 'on the table')
  const batch = left.filter((other) => (other === card ? out : question.batch.includes(other)))
  if (batch.length === left.length)
    refuse('nobody-left', 'At least one card has to stay. Take another mark off first.')
  question.batch = batch
}

function remove(table: Play, seen: CardId[] | undefined, { log }: ThisTurn): void {
  const question = during(table, 'marking')
  if (question.batch.length === 0) refuse('empty-batch', 'Mark at least one card to remove.')
  if (seen && seen.join() !== question.batch.join())
    refuse('marks-changed', 'Somebody has just changed the marks. Look again before removing them.')
  table.phase = { ...question, kind: 'suspense' }
  log.push({ type: 'batch-settled', cards: [...question.batch] })
}

function reveal(table: Play, turn: ThisTurn): void {
  const question = during(table, 'suspense')
  const { friend } = table
  if (friend === null) throw new Error('A batch was settled before a friend was picked')

  remember(table, question)
  const left = cardsLeft(table)
  const won = left.includes(friend)
  if (won && left.length > 1) {
    turn.log.push({ type: 'friend-safe', left: left.length })
    return passOn(table, question.asker, turn)
  }
  table.phase = { kind: 'revealed', friend, won }
  turn.log.push({ type: 'revealed', card: friend, won })
}
