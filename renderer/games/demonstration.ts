import { orThrow } from '@shared/base/refusal'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import type { Game } from '@shared/engine/game'
import { advance, beginTimeline, type Timeline } from '@shared/engine/timeline'
import type { CardId } from '@shared/games/people/cards'
import type { MatchView } from '@shared/protocol/matches'

export interface Step<Move = unknown> {
  /** States a rule, and not what these players did: the captions are also read with no picture. */
  caption: string
  seconds: number
  /** In place of the demonstration's. Null shows whole cards. */
  fact?: string | null
  /** Made all at once as the step begins, to pass over what teaches nothing new. */
  meanwhile?: Move[]
  /** Made one by one. The last leaves the picture that goes with the caption. */
  moves?: Move[]
}

/** How to play: a short match between invented players, dealt from the built-in people. */
export interface Demonstration<Options = unknown, Move = unknown> {
  seats: number
  /** For players who are on the cards themselves. */
  names?: string[]
  options: Partial<Options>
  /** The label of the one fact that every card shows, since there is no time to read them all. */
  fact?: string
  steps: Step<Move>[]
}

const PLAYERS = ['Ada', 'Bo', 'Cleo', 'Dev']
const SEED = 1
const STRANGER = { id: '', seat: null, settled: true }

const FIRST_MOVE_MS = 700
const LONGEST_GAP_MS = 1600
/** The rest of a step is for its last move to play out, and be taken in. */
const SHARE_FOR_MOVES = 0.6

export function card(name: string): CardId {
  const found = BUILT_IN_DECK.people.findIndex((person) => person.name === name)
  if (found < 0) throw new Error(`Nobody in the built-in deck is called ${name}`)
  return found
}

export function cards(...names: string[]): CardId[] {
  return names.map(card)
}

/** The wait before each of a step's moves. */
export function waitsOf({ seconds, moves = [] }: Step): number[] {
  const gap = (seconds * 1000 * SHARE_FOR_MOVES - FIRST_MOVE_MS) / (moves.length - 1)
  return moves.map((_, index) => (index === 0 ? FIRST_MOVE_MS : Math.min(gap, LONGEST_GAP_MS)))
}

/** By step: what a screen is told as it begins, and then after each of its moves. */
export function playOut(game: Game, demonstration: Demonstration): MatchView[][] {
  const { seats, names = PLAYERS, options, steps } = demonstration
  const cardNames = BUILT_IN_DECK.people.map(({ name }) => name)
  const guests = BUILT_IN_DECK.people.map((person) => ({ ...person, ...STRANGER }))
  const table = { seats, seed: SEED, deckSize: cardNames.length, cardNames, guests }
  let timeline = beginTimeline(game, { ...table, options: game.options.parse(options) })

  function make(move: unknown): Timeline {
    return (timeline = advance(timeline, { kind: 'move', move: game.move.parse(move) }))
  }

  return steps.map(({ meanwhile = [], moves = [], fact = demonstration.fact }) => {
    meanwhile.forEach(make)
    const opening = { ...screenView(timeline, names, fact), happened: [] }
    return [opening, ...moves.map((move) => screenView(make(move), names, fact))]
  })
}

function screenView(
  { game, present, revision, turnAt }: Timeline,
  names: string[],
  label?: string | null,
): MatchView {
  return {
    id: 'demonstration',
    game: game.id,
    revision,
    turn: turnAt,
    names: names.slice(0, game.standing(present.state).totals.length),
    view: game.view(present.state, { kind: 'screen' }),
    log: [],
    happened: present.events,
    canUndo: false,
    canRedo: false,
    finished: game.result(present.state) !== null,
    timer: { frozen: false, countdownMs: null },
    spotlight: label ? orThrow(game.spotlight(present.state, { show: 'fact', label })) : null,
  }
}
