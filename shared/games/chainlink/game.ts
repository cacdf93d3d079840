import { at, seatsUpTo } from '../../base/seats'
import { draw, type CardId } from '../people/cards'
import { peopleGame } from '../people/game'
import type { Setting } from '../people/rules'
import { cardsOf, endsOf, fewestCards, longestOf, personAt } from './chains'
import { HAND_SIZE, play, skipTurn } from './play'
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

const PILE_SIZE = 20
const PLAYERS_MOVES: Move['type'][] = ['claim', 'word-link', 'pass']

export const chainlink = peopleGame<Options, Play, Move, View, Event, Secret>({
  id: 'chainlink',
  title: 'Chainlink',
  players: { min: 2, max: 6 },
  options: optionsSchema,
  phoneOptions: { openHands: false },
  move: moveSchema,
  cardsNeeded: (seats) => HAND_SIZE * seats + PILE_SIZE,
  handSize: HAND_SIZE,

  setup: ({ seats, cards, first }) => ({
    hands: seatsUpTo(seats).map(() => draw(cards, HAND_SIZE)),
    pile: cards,
    chains: [],
    player: first,
    lastTurns: null,
    latest: null,
    phase: { kind: 'choosing' },
  }),
  play,
  skipTurn,
  poll,
  mayMove: ({ player }, seat, move) => seat === player && PLAYERS_MOVES.includes(move.type),
  secretHolders: ({ player }, { type }, { options }) =>
    !options.openHands && type === 'claim' ? [player] : [],
  continuesTurn: ({ type }) => type === 'word-link',
  timer: ({ phase }, { options: { turnSeconds } }) =>
    phase.kind === 'choosing' && turnSeconds !== null
      ? { move: { type: 'time-up' }, wait: turnSeconds * 1000 }
      : null,

  view: (table, { options }) => ({
    hands: options.openHands ? table.hands : null,
    handSizes: table.hands.map((hand) => hand.length),
    cardsLeft: table.pile.length,
    chains: table.chains,
    ends: endsOf(table.chains).map((end) => ({ end, card: personAt(table.chains, end) })),
    fewestToStart: fewestCards(null),
    player: table.player,
    lastTurns: table.lastTurns,
    latest: table.latest,
    phase: table.phase,
  }),
  secret: ({ hands }, seat) => ({ hand: at(hands, seat) }),
  onShow: (table, setting) => [...shownOfHand(table, setting), ...endsFirst(table)],
  inHand: ({ hands }, seat) => at(hands, seat),

  isOver: ({ phase }) => phase.kind === 'over',
  contest: ({ chains }, { seats }) => ({
    kind: 'ranked',
    scores: seatsUpTo(seats).map((seat) => longestOf(chains, seat)),
  }),
})

function shownOfHand({ hands, player, phase }: Play, { options }: Setting<Options>): CardId[] {
  if (phase.kind === 'claimed') return phase.cards
  return phase.kind === 'choosing' && options.openHands ? at(hands, player) : []
}

function endsFirst({ chains }: Play): CardId[] {
  const ends = endsOf(chains).map((end) => personAt(chains, end))
  return [...ends, ...chains.flatMap((chain) => cardsOf(chain).slice(1, -1))]
}
