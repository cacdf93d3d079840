import { seatsUpTo } from '../../base/seats'
import { draw, type CardId } from '../people/cards'
import { peopleGame } from '../people/game'
import { BOARD_SIZE, play, skipTurn } from './play'
import { poll } from './poll'
import {
  moveSchema,
  optionsSchema,
  type Event,
  type Move,
  type Options,
  type Play,
  type View,
} from './state'

const PILE_SIZE = 15

export const threeThree = peopleGame<Options, Play, Move, View, Event>({
  id: 'three-three',
  title: '3:3',
  players: { min: 2, max: 10 },
  options: optionsSchema,
  move: moveSchema,
  cardsNeeded: () => BOARD_SIZE + PILE_SIZE,

  setup: ({ seats, cards }) => ({
    board: draw(cards, BOARD_SIZE),
    pile: cards,
    kept: seatsUpTo(seats).map(() => []),
    sittingOut: null,
    phase: { kind: 'open' },
  }),
  play,
  skipTurn,
  poll,
  mayMove: ({ phase }, seat, move) =>
    move.type === 'word-question' && phase.kind === 'asking' && phase.asker === seat,
  mayTap: ({ phase, sittingOut }, seat, choice) =>
    phase.kind === 'open' && seat !== sittingOut && choice === null,
  // The asker may be typing while the referee marks the cards.
  prompt: ({ phase }) => (phase.kind === 'asking' ? `question of ${phase.asker}` : null),
  isOneOfMany: ({ type }) => type === 'word-question',

  view: (table) => ({
    board: asLaidOut(table),
    cardsLeft: table.pile.length,
    sittingOut: table.sittingOut,
    phase: table.phase,
  }),
  onShow: asLaidOut,

  isOver: ({ phase, pile }) => phase.kind === 'drawn' && pile.length === 0,
  contest: ({ kept }) => ({ kind: 'ranked', scores: kept.map((cards) => cards.length) }),
})

function asLaidOut({ board, phase }: Play): CardId[] {
  if (phase.kind !== 'drawn') return board
  return [...board.slice(0, phase.place), phase.card, ...board.slice(phase.place)]
}
