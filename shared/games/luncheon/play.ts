import { refuse } from '../../base/refusal'
import { nextSeat, seatsUpTo, type Seat } from '../../base/seats'
import { checkAmong, type CardId } from '../people/cards'
import { phaseGuard } from '../people/phases'
import type { Turn } from '../people/rules'
import {
  BOARD_SIZE,
  type Answer,
  type Event,
  type GuestList,
  type Move,
  type Options,
  type Phase,
  type Play,
} from './state'

type ThisTurn = Turn<Options, Event>

const during = phaseGuard<Phase>({
  choosing: 'The Luncheoneer has to lock in a rule first.',
  asking: 'The rule is locked in. Pick a person to ask about.',
  guessing: 'The table is guessing the rule. Judge the guess first.',
  revealed: 'The rule has been revealed. Play again for a new one.',
})

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'lock-in':
      return lockIn(table, move, turn)
    case 'ask':
      return ask(table, move.card, turn)
    case 'correct':
      return correct(table, move.guests, turn)
    case 'guess-early':
      return guessEarly(table, turn)
    case 'keep-asking':
      return keepAsking(table, turn)
    case 'word-guess':
      during(table, 'guessing').text = move.text
      return void turn.log.push({ type: 'guess-worded', text: move.text })
    case 'judge':
      return judge(table, move.right, turn)
  }
}

export function skipTurn(table: Play, turn: ThisTurn): void {
  if (table.phase.kind === 'choosing') return passRole(table, turn)
  if (table.phase.kind === 'asking') return passQuestion(table, turn)
  if (!allAsked(table)) return keepAsking(table, turn)
  judge(table, false, turn)
}

export function guessersOf(luncheoneer: Seat, seats: number): Seat[] {
  return seatsUpTo(seats).filter((seat) => seat !== luncheoneer)
}

export function firstAsker(luncheoneer: Seat, seats: number): Seat {
  return nextSeat(luncheoneer, guessersOf(luncheoneer, seats))
}

/** A rule has to let some in and keep some out. */
export function splitsTheTable(guests: readonly CardId[]): boolean {
  return guests.length > 0 && guests.length < BOARD_SIZE
}

export function allAsked({ asked, board }: Play): boolean {
  return asked.length === board.length
}

export function guessesLeft({ wrongGuesses }: Play, { threeGuesses }: Options): number {
  return (threeGuesses ? 3 : 1) - wrongGuesses.length
}

export function answerFor(card: CardId, { guests }: GuestList): Answer {
  return { card, invited: guests.includes(card) }
}

function checkedGuests({ board }: Play, guests: CardId[]): CardId[] {
  checkAmong(guests, board, 'on the table')
  if (!splitsTheTable(guests))
    refuse('no-split', `A rule has to split the table. Pick 1 to ${BOARD_SIZE - 1} people.`)
  return board.filter((card) => guests.includes(card))
}

function passRole(table: Play, { seats, log }: ThisTurn): void {
  table.luncheoneer = firstAsker(table.luncheoneer, seats)
  table.asker = firstAsker(table.luncheoneer, seats)
  log.push({ type: 'role-passed', seat: table.luncheoneer })
}

function passQuestion(table: Play, { seats }: ThisTurn): void {
  table.asker = nextSeat(table.asker, guessersOf(table.luncheoneer, seats))
}

function lockIn(table: Play, { rule, guests }: GuestList, { log }: ThisTurn): void {
  during(table, 'choosing')
  table.phase = { kind: 'asking', list: { rule, guests: checkedGuests(table, guests) } }
  log.push({ type: 'locked-in', seat: table.luncheoneer, count: guests.length })
}

function ask(table: Play, card: CardId, turn: ThisTurn): void {
  const { list } = during(table, 'asking')
  checkAmong([card], table.board, 'on the table')
  if (table.asked.includes(card))
    refuse('already-asked', 'That person has been asked about. Pick another.')

  table.asked.push(card)
  turn.log.push({ type: 'answered', seat: table.asker, ...answerFor(card, list) })
  passQuestion(table, turn)
  if (allAsked(table)) table.phase = { kind: 'guessing', list, text: null }
}

/** One that changes nothing is accepted too, since refusing it would confirm the whole list. */
function correct(table: Play, guests: CardId[], { log }: ThisTurn): void {
  const { list } = during(table, 'asking', 'guessing')
  const before = list.guests
  list.guests = checkedGuests(table, guests)
  table.corrections += 1
  const changed = table.asked
    .map((card) => answerFor(card, list))
    .filter(({ card, invited }) => invited !== before.includes(card))
  log.push({ type: 'corrected', count: guests.length, changed })
}

function guessEarly(table: Play, { options, log }: ThisTurn): void {
  const { list } = during(table, 'asking')
  if (!options.earlyGuess) refuse('no-early-guess', 'Ask about all ten before guessing the rule.')
  table.phase = { kind: 'guessing', list, text: null }
  log.push({ type: 'guessing-early' })
}

function keepAsking(table: Play, { log }: ThisTurn): void {
  const { list } = during(table, 'guessing')
  if (allAsked(table)) refuse('all-asked', 'All ten have been asked about. Guess the rule.')
  table.phase = { kind: 'asking', list }
  log.push({ type: 'asking-again' })
}

function judge(table: Play, right: boolean, { options, log }: ThisTurn): void {
  const { list, text } = during(table, 'guessing')
  if (!right) table.wrongGuesses.push(text)
  const left = guessesLeft(table, options)
  log.push({ type: 'judged', right, guessesLeft: left })

  if (right || left === 0) {
    table.phase = { kind: 'revealed', list, winner: right ? 'guessers' : 'luncheoneer' }
    log.push({ type: 'revealed', rule: list.rule })
  } else {
    table.phase = allAsked(table)
      ? { kind: 'guessing', list, text: null }
      : { kind: 'asking', list }
  }
}
