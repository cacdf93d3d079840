import { at, seatsUpTo } from '../../base/seats'
import { draw } from '../people/cards'
import { peopleGame } from '../people/game'
import { HAND_SIZE, play, skipTurn } from './play'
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
import { mayMove, prompt, timer } from './turns'
import { onShow, secret, view } from './views'

export const dream = peopleGame<Options, Play, Move, View, Event, Secret>({
  id: 'dream',
  title: 'Dream',
  players: { min: 3, max: 8 },
  options: optionsSchema,
  move: moveSchema,
  cardsNeeded: (seats) => (HAND_SIZE + 1) * seats,
  handSize: HAND_SIZE,
  usesWholeDeck: true,

  setup: ({ seats, cards, first }) => ({
    hands: seatsUpTo(seats).map(() => draw(cards, HAND_SIZE)),
    pile: cards,
    discards: [],
    dreamer: first,
    scores: seatsUpTo(seats).map(() => 0),
    dreams: [],
    phase: { kind: 'dreaming' },
  }),
  play,
  skipTurn,
  mayMove,
  secretHolders: (_, move) =>
    move.type === 'play-card' || move.type === 'vote' ? [move.seat] : [],
  prompt,
  isOneOfMany: ({ type }) => type === 'play-card' || type === 'vote',
  timer,

  view,
  secret,
  onShow,
  inHand: ({ hands }, seat) => at(hands, seat),

  isOver: ({ phase }) => phase.kind === 'won',
  contest: ({ scores }) => ({ kind: 'ranked', scores }),
  rounds: ({ dreams }) => dreams,
})
