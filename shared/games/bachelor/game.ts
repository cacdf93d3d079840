import type { RoundScore } from '../../engine/result'
import { at, seatsUpTo } from '../../base/seats'
import { FRIENDSHIP_TITLE } from '../../decks/friendship'
import { draw, type CardId } from '../people/cards'
import { peopleGame } from '../people/game'
import { cardsPlayed, play, rivalsOf, skipTurn, turnsIn, waitingFor } from './play'
import {
  HAND_SIZE,
  moveSchema,
  optionsSchema,
  PAIR,
  type Event,
  type Move,
  type Options,
  type Outcome,
  type Phase,
  type Play,
  type View,
} from './state'

/** What the player whom the table is waiting for may do themselves. */
const OWN_MOVE: Partial<Record<Phase['kind'], Move['type']>> = {
  introducing: 'introduce',
  choosing: 'put-forward',
  pitching: 'end-pitch',
  picking: 'pick',
}

export const bachelor = peopleGame<Options, Play, Move, View, Event>({
  id: 'bachelor',
  title: 'Bachelor',
  titleWith: ({ friendship }) => (friendship ? FRIENDSHIP_TITLE : null),
  forRealPeople: { friendship: true },
  players: { min: 3, max: 8 },
  options: optionsSchema,
  move: moveSchema,
  cardsNeeded: (seats) => seats * (HAND_SIZE + PAIR),
  handSize: HAND_SIZE,
  usesWholeDeck: true,

  setup: ({ seats, cards, first }) => ({
    hands: seatsUpTo(seats).map(() => draw(cards, HAND_SIZE)),
    pile: cards,
    discards: [],
    kept: [],
    bachelor: first,
    turn: 1,
    outcomes: [],
    phase: { kind: 'introducing' },
  }),
  play,
  skipTurn,
  mayMove: (table, seat, move) =>
    seat === waitingFor(table) && move.type === OWN_MOVE[table.phase.kind],
  timer({ phase }, { options: { pitchSeconds } }) {
    if (phase.kind !== 'pitching' || pitchSeconds === null) return null
    return { move: { type: 'time-up' }, wait: pitchSeconds * 1000 }
  },

  view: (table, setting) => ({
    hands: table.hands,
    bachelor: table.bachelor,
    rivals: rivalsOf(table),
    turn: table.turn,
    turns: turnsIn(setting),
    phase: table.phase,
  }),
  onShow: (table) => [...handOnShow(table), ...cardsPlayed(table.phase)],
  inHand: ({ hands }, seat) => at(hands, seat),

  isOver: ({ phase }) => phase.kind === 'over',
  contest: ({ outcomes }, { seats }) => ({
    kind: 'ranked',
    scores: seatsUpTo(seats).map(
      (seat) => PAIR * outcomes.filter(({ winner }) => winner === seat).length,
    ),
  }),
  rounds: ({ outcomes }) => outcomes.map(asRound),
})

function handOnShow(table: Play): CardId[] {
  const { kind } = table.phase
  return kind === 'introducing' || kind === 'choosing' ? at(table.hands, waitingFor(table)) : []
}

function asRound({ bachelor, suitors, winner }: Outcome, index: number): RoundScore {
  return {
    title: `Turn ${index + 1}`,
    lines: [bachelor, ...suitors]
      .sort((a, b) => a - b)
      .map((seat) => ({ seat, points: seat === winner ? PAIR : 0, counts: {} })),
  }
}
