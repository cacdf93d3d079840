import { orThrow, Refusal } from '@shared/base/refusal'
import { callMe } from '@shared/games/call-me/game'

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3]
export const NAMES = ['Fig', 'Kiwi', 'Lime', 'Plum', 'Pear', 'Date', 'Mango', 'Guava']

export const start = (fields = {}) => ({
  type: 'start-round',
  category: 'Fruit',
  words: 1,
  ...fields,
})
export const deal = (cards = 1) => Array(cards).fill({ type: 'deal' })
export const award = (winner, loser?) => ({ type: 'award', winner, loser })
export const wrongName = (caller, against?) => ({ type: 'wrong-name', caller, against })
export const tossCoin = (between?) => ({ type: 'toss-coin', between })
export const penalty = (offender) => ({ type: 'penalty', offender })
export const latePenalty = (offender) => ({ type: 'late-penalty', offender })
export const unlock = (victim) => ({ type: 'unlock', victim })
export const rename = (name, seat?) => ({ type: 'rename', name, seat })
export const swapNames = (other, seat?) => ({ type: 'swap-names', with: other, seat })
export const rotate = (direction) => ({ type: 'rotate', direction })
export const vote = (...votes) => ({ type: 'best-dealer', votes })
export const sitOut = (seat) => ({ type: 'sit-out', seat })
export const sitIn = (seat) => ({ type: 'sit-in', seat })
export const leave = (seat) => ({ type: 'leave', seat })
export const count = (cards, keys = cards.map(() => 0)) => ({ type: 'count-cards', cards, keys })
export const join = { type: 'join' }
export const hideNames = { type: 'hide-names' }
export const closeCall = { type: 'close-call' }
export const replay = { type: 'replay-challenge' }
export const endRound = { type: 'end-round' }
export const endMatch = { type: 'end-match' }

/** A whole round with real cards that ends on these counts. */
export const roundOf = (cards, keys?) => [start({ realCards: true }), count(cards, keys)]

/** A match, and every event so far. Three players unless told otherwise. */
export function match({ players = 3, seed = 1, ...options } = {}, ...moves) {
  const table = { seats: players, seed, options: callMe.options.parse(options) }
  return after({ state: orThrow(callMe.setup(table)), log: [] }, ...moves)
}

export function after(table, ...moves) {
  return moves.flat(Infinity).reduce(({ state, log }, move) => {
    const step = orThrow(callMe.apply(state, callMe.move.parse(move)))
    return { state: step.state, log: [...log, ...step.events] }
  }, table)
}

/** North deals `deck`, so East gets the first card. A deck is its cards with spaces between. */
export function playWith({ players = 3, ...options }, deck, ...moves) {
  const names = NAMES.slice(0, players)
  return match({ players, ...options, decks: [deck.split(' ')] }, start({ names }), ...moves)
}

export const play = (deck, ...moves) => playWith({}, deck, ...moves)

/** The code that `move` is refused with, or null when it is legal. */
export function refusal({ state }, move) {
  const outcome = callMe.apply(state, callMe.move.parse([move].flat()[0]))
  return outcome instanceof Refusal ? outcome.code : null
}

const FACES = { up: (kind) => kind, void: (kind) => `~${kind}`, down: (kind) => `(${kind})` }

/** Bottom to top, with `~safe` for a void card and `(cube)` for one that lies face down. */
export function stackOf(table, seat) {
  return table.state.phase.round.stacks[seat].map(({ kind, face }) => FACES[face](kind)).join(' ')
}

export const stacks = (table) =>
  table.state.phase.round.stacks.map((_, seat) => stackOf(table, seat))
export const view = ({ state }) => callMe.view(state, { kind: 'screen' })
export const phase = (table) => view(table).phase
export const keys = (table) => phase(table).stacks.map((stack) => stack.keys)
export const skipping = (table) =>
  phase(table).stacks.flatMap((stack) => (stack.skipping ? [stack.seat] : []))
export const namesOf = ({ state }) => state.phase.round.names
export const standing = ({ state }) => callMe.standing(state)
export const result = ({ state }) => callMe.result(state)
export const rated = (table) => result(table).sides.map((side) => side.players[0].rated)
export const lastRound = ({ state }) => callMe.report(state).rounds.at(-1)
export const logged = ({ log }, type) => log.filter((event) => event.type === type)
export const recipients = (table) => logged(table, 'dealt').map((event) => event.seat)
export const dealers = (table) => logged(table, 'round-started').map((event) => event.dealer)
