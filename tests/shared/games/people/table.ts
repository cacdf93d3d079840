import { attempt, orThrow, parseOrRefuse, Refusal } from '@shared/base/refusal'

export const DECK_SIZE = 100
export const SCREEN = { kind: 'screen' }

export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

/**
 * A people game's table to test rules on. Unless told otherwise, seat 0 starts and the deck is in
 * order from card 0. Each `play` gives a new table and leaves the old one as it was.
 */
export function tableOf(
  game,
  seats,
  options = {},
  { seed = 1, deckSize = DECK_SIZE, cardNames } = {},
) {
  const parsed = parseOrRefuse(
    game.options,
    { firstPlayer: 0, order: range(0, deckSize), ...options },
    'The set-up',
  )
  return around(
    game,
    orThrow(game.setup({ seats, seed, options: parsed, deckSize, cardNames })),
    [],
  )
}

function around(game, state, log) {
  const parse = (move) => parseOrRefuse(game.move, move, 'The move')
  const table = {
    state,
    log,
    /** The game's own state, and its own view for the room. */
    inside: state.play,
    view: game.view(state, SCREEN).table,
    ...game.standing(state),
    result: game.result(state),
    again: game.view(state, SCREEN).again,
    timer: game.timer(state),
    secretOf: (seat) => game.view(state, { kind: 'seat', seat }).own,
    mayMove: (seat, move) => game.mayMove(state, seat, parse(move)),
    play(...moves) {
      let step = { state }
      const events = [...log]
      for (const move of moves.flat()) {
        step = orThrow(game.apply(step.state, parse(move)))
        events.push(...step.events)
      }
      return around(game, step.state, events)
    },
    /** The code with which these moves are refused, or null if they are legal. */
    refusalOf(...moves) {
      const outcome = attempt(() => table.play(...moves))
      return outcome instanceof Refusal ? outcome.code : null
    },
  }
  return table
}
