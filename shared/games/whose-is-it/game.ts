import { Refusal, refuse } from '../../base/refusal'
import { at, seatsUpTo } from '../../base/seats'
import { reducer, type Game } from '../../engine/game'
import { placesOf, type Result } from '../../engine/result'
import { askable, nextQuestion } from './facts'
import { play } from './play'
import { ANSWER_MS, moveSchema, optionsSchema, PLACES_SHOWN, PLAYERS, SUSPECTS } from './state'
import type { Event, Move, Options, State, View } from './state'
import { view } from './view'

const nothingToShow = (): Refusal => new Refusal('no-secret', 'The reveal shows whose fact it is.')

export const whoseIsIt: Game<Options, State, Move, View, Event> = {
  id: 'whose-is-it',
  title: 'Whose Is It?',
  rulesVersion: 1,
  players: PLAYERS,
  placesShown: PLACES_SHOWN,
  options: optionsSchema,
  fixesDeal: () => false,
  move: moveSchema,
  deck: {
    needed: () => SUSPECTS,
    seenFrom: ({ phase }) => ('question' in phase ? phase.question.suspects : []),
  },
  quiz: {
    check(options, cards) {
      if (askable(cards, options).length > 0) return
      refuse(
        'no-facts',
        askable(cards, { struck: [] }).length > 0
          ? 'Every fact is struck out. Put some back.'
          : 'No fact in this deck can be asked. Each needs three people who gave another answer under its label.',
      )
    },
    posed: (state, move) =>
      move.type === 'ask' ? { ...move, question: nextQuestion(state) } : move,
  },

  setup: ({ seats, seed, options, deckSize = 0, guests = [] }) => ({
    seed,
    options,
    deckSize,
    guests,
    askable: askable(guests, options).length,
    identified: {},
    phase: { kind: 'ready' },
    revealed: [],
    skipped: [],
    totals: seatsUpTo(seats).map(() => 0),
    scorers: [],
  }),
  apply: reducer(play),
  mayMove: ({ phase }, seat, move) =>
    move.type === 'answer' && move.seat === seat && phase.kind === 'asking' && !phase.timeUp,
  secretHolders: (_, move) => (move.type === 'answer' ? [move.seat] : []),
  prompt: ({ phase }) => (phase.kind === 'asking' ? 'fact' : null),
  isOneOfMany: ({ type }) => type === 'answer',
  undoesPrompt: true,
  privateTo: (move) => (move.type === 'answer' ? move.seat : null),
  timer: ({ phase }) =>
    phase.kind === 'asking' && !phase.timeUp
      ? { move: { type: 'time-up' }, wait: ANSWER_MS }
      : null,

  view,
  secret: nothingToShow,
  spotlight: nothingToShow,

  standing: ({ totals }) => ({ totals, places: placesOf(totals) }),
  rounds: () => [],
  result,
  report: (state) => ({ facts: state.revealed.length, result: result(state) }),
}

/**
 * All who are outside the top five places share the next, with no score, so that nothing which is
 * made from results can say who came last.
 */
function result({ phase, totals }: State): Result | null {
  if (phase.kind !== 'over') return null
  const places = placesOf(totals)
  const placed = totals.map((total, seat) => total > 0 && at(places, seat) <= PLACES_SHOWN)
  const rated = placed.includes(true)
  const shared = rated ? placed.filter(Boolean).length + 1 : null
  return {
    kind: rated ? 'ranked' : 'unranked',
    sides: totals.map((total, seat) => ({
      players: [{ who: seat, rated }],
      score: placed[seat] ? total : null,
      place: placed[seat] ? at(places, seat) : shared,
      outcome: null,
    })),
  }
}
