import { peopleGame } from '../people/game'
import type { Team } from '../people/rules'
import { allAsked, answerFor, firstAsker, guessersOf, guessesLeft, play, skipTurn } from './play'
import {
  BOARD_SIZE,
  moveSchema,
  optionsSchema,
  type Answer,
  type Event,
  type GuestList,
  type Move,
  type Options,
  type Play,
  type View,
  type Winner,
} from './state'

export const luncheon = peopleGame<Options, Play, Move, View, Event, GuestList>({
  id: 'luncheon',
  title: 'Luncheon',
  players: { min: 2, max: 11 },
  sides: 'one-against-all',
  lead: { title: 'Luncheoneer' },
  options: optionsSchema,
  move: moveSchema,
  forRealPeople: { fitsWording: true },
  cardsNeeded: () => BOARD_SIZE,

  setup: ({ seats, cards, first }) => ({
    board: cards,
    luncheoneer: first,
    asker: firstAsker(first, seats),
    asked: [],
    wrongGuesses: [],
    corrections: 0,
    phase: { kind: 'choosing' },
  }),
  play,
  skipTurn,
  continuesTurn: ({ type }) => type === 'word-guess' || type === 'correct',
  secretHolders: ({ luncheoneer }, { type }) =>
    type === 'lock-in' || type === 'correct' ? [luncheoneer] : [],
  mayMove({ luncheoneer, asker }, seat, move) {
    switch (move.type) {
      case 'lock-in':
      case 'correct':
      case 'judge':
        return seat === luncheoneer
      case 'ask':
        return seat === asker
      case 'guess-early':
      case 'keep-asking':
      case 'word-guess':
        return seat !== luncheoneer
    }
  },

  view: (table, { options }) => ({
    board: table.board,
    luncheoneer: table.luncheoneer,
    count: table.phase.kind === 'choosing' ? null : table.phase.list.guests.length,
    answers: answersGiven(table),
    wrongGuesses: table.wrongGuesses,
    guessesLeft: guessesLeft(table, options),
    corrections: table.corrections,
    phase: phaseOnShow(table),
  }),
  secret: ({ phase, luncheoneer }, seat) =>
    seat === luncheoneer && phase.kind !== 'choosing' ? phase.list : null,
  onShow: ({ board }) => board,

  isOver: ({ phase }) => phase.kind === 'revealed',
  contest: (table, { seats }) => ({
    kind: 'one-against-all',
    sides: [
      { seats: [table.luncheoneer], outcome: outcomeFor('luncheoneer', table) },
      { seats: guessersOf(table.luncheoneer, seats), outcome: outcomeFor('guessers', table) },
    ],
  }),
  // A skip may have taken the role away from the first player.
  moveRolesOn: ({ luncheoneer }, { seats }) => ({ firstPlayer: firstAsker(luncheoneer, seats) }),
})

function answersGiven({ phase, asked, board }: Play): Answer[] {
  if (phase.kind === 'choosing') return []
  const unasked = phase.kind === 'revealed' ? board.filter((card) => !asked.includes(card)) : []
  return [...asked, ...unasked].map((card) => answerFor(card, phase.list))
}

function phaseOnShow(table: Play): View['phase'] {
  const { phase } = table
  switch (phase.kind) {
    case 'choosing':
      return { kind: 'choosing' }
    case 'asking':
      return { kind: 'asking', asker: table.asker }
    case 'guessing':
      return { kind: 'guessing', text: phase.text, early: !allAsked(table) }
    case 'revealed':
      return { kind: 'revealed', winner: phase.winner, rule: phase.list.rule }
  }
}

function outcomeFor(side: Winner, { phase }: Play): Team['outcome'] {
  if (phase.kind !== 'revealed') return null
  return phase.winner === side ? 'won' : 'lost'
}
