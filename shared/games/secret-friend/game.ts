import { seatsUpTo, type Seat } from '../../base/seats'
import { peopleGame } from '../people/game'
import type { Team } from '../people/rules'
import { cardsLeft, play, skipTurn } from './play'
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

const BOARD_SIZE = 12
const SUSPENSE_MS = 3000

export const secretFriend = peopleGame<Options, Play, Move, View, Event, Secret>({
  id: 'secret-friend',
  title: 'Secret Friend',
  players: { min: 2, max: 12 },
  sides: 'co-operative',
  lead: { title: 'Keeper' },
  options: optionsSchema,
  move: moveSchema,
  cardsNeeded: () => BOARD_SIZE,

  setup: ({ cards, first }) => ({
    keeper: first,
    board: cards,
    friend: null,
    questions: [],
    rejections: 0,
    phase: { kind: 'picking' },
  }),
  play,
  skipTurn,
  mayMove,
  secretHolders: ({ keeper }, { type }) => (type === 'pick' ? [keeper] : []),
  // One question, from its wording to its last mark, so that none of those cuts another off.
  prompt: ({ phase, questions, rejections }) =>
    phase.kind === 'asking' || phase.kind === 'marking'
      ? `${questions.length} ${rejections} ${phase.asker}`
      : null,
  isOneOfMany: ({ type }) => type === 'word-question' || type === 'mark',
  timer: ({ phase }) =>
    phase.kind === 'suspense' ? { move: { type: 'reveal' }, wait: SUSPENSE_MS } : null,

  view: (table) => ({
    keeper: table.keeper,
    board: table.board,
    left: cardsLeft(table),
    questions: table.questions,
    phase: table.phase,
  }),
  secret: ({ keeper, friend }, seat) => (seat === keeper && friend !== null ? { friend } : null),
  // Removed cards too, so that the referee's lists are numbered as the table is.
  onShow: ({ board }) => board,

  isOver: ({ phase }) => phase.kind === 'revealed',
  contest: (table, { seats }) => ({
    kind: 'co-operative',
    sides: [{ seats: seatsUpTo(seats), outcome: outcomeOf(table) }],
  }),
  moveRolesOn: ({ keeper }, { seats }) => ({ firstPlayer: (keeper + 1) % seats }),
})

function mayMove({ keeper, phase }: Play, seat: Seat, { type }: Move): boolean {
  switch (phase.kind) {
    case 'picking':
      return type === 'pick' && seat === keeper
    case 'asking':
      if (type === 'answer') return seat === keeper
      return type === 'word-question' && seat === phase.asker
    case 'marking':
      if (type === 'mark') return seat !== keeper
      return (type === 'remove' || type === 'word-question') && seat === phase.asker
    default:
      return false
  }
}

function outcomeOf({ phase }: Play): Team['outcome'] {
  if (phase.kind !== 'revealed') return null
  return phase.won ? 'won' : 'lost'
}
