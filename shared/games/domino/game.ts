import { at, seatsUpTo } from '../../base/seats'
import { draw, type CardId } from '../people/cards'
import { peopleGame } from '../people/game'
import { openCells, openCellsBeside, type OpenCell } from './grid'
import { freeCells, HAND_SIZE, play, skipTurn } from './play'
import { poll } from './poll'
import {
  moveSchema,
  optionsSchema,
  type Event,
  type Move,
  type Options,
  type Play,
  type Secret,
  type View,
} from './state'

const PILE_SIZE = 10
const PLAYERS_MOVES: Move['type'][] = [
  'choose-anchor',
  'lay',
  'take-back',
  'start-over',
  'name-link',
  'pass',
]

export const domino = peopleGame<Options, Play, Move, View, Event, Secret>({
  id: 'domino',
  title: 'Domino',
  rulesVersion: 2,
  players: { min: 2, max: 6 },
  options: optionsSchema,
  phoneOptions: { closedHands: true },
  move: moveSchema,
  cardsNeeded: (seats) => HAND_SIZE * seats + PILE_SIZE,
  handSize: HAND_SIZE,

  setup: ({ seats, cards, first }) => ({
    hands: seatsUpTo(seats).map(() => draw(cards, HAND_SIZE)),
    grid: draw(cards, 1).map((card) => ({ card, x: 0, y: 0 })),
    pile: cards,
    links: [],
    player: first,
    passes: 0,
    phase: { kind: 'choosing' },
  }),
  play,
  skipTurn,
  poll,
  mayMove: ({ player }, seat, { type }) => seat === player && PLAYERS_MOVES.includes(type),
  secretHolders: ({ player }, { type }, { options }) =>
    options.closedHands && type === 'lay' ? [player] : [],
  continuesTurn: ({ type }) => type === 'lay' || type === 'take-back' || type === 'name-link',

  view: (table, { options }) => ({
    grid: table.grid,
    anchors: table.grid
      .filter((tile) => openCellsBeside(table.grid, tile).length > 0)
      .map(({ card }) => card),
    cells: legalCells(table),
    hands: handsAsSeen(table, options),
    cardsLeft: table.pile.length,
    links: table.links,
    player: table.player,
    passes: table.passes,
    phase: table.phase,
  }),
  secret: ({ hands }, seat) => ({ hand: at(hands, seat) }),
  onShow: (table, { options }) => [
    ...table.grid.map(({ card }) => card),
    ...at(handsAsSeen(table, options), table.player).filter((card) => card !== null),
  ],
  inHand: ({ hands }, seat) => at(hands, seat),

  isOver: ({ phase }) => phase.kind === 'out' || phase.kind === 'blocked',
  // The highest score ranks first, so each card still held costs a point.
  contest: ({ hands }) => ({ kind: 'ranked', scores: hands.map((hand) => 0 - hand.length) }),
})

function legalCells(table: Play): OpenCell[] {
  if (table.phase.kind === 'laying') return freeCells(table, table.phase)
  return table.phase.kind === 'choosing' ? openCells(table.grid) : []
}

function handsAsSeen({ hands, phase }: Play, { closedHands }: Options): (CardId | null)[][] {
  if (!closedHands) return hands
  const laid = phase.kind === 'laying' ? phase.laid.map(({ card }) => card) : []
  return hands.map((hand) => hand.map((card) => (laid.includes(card) ? card : null)))
}
