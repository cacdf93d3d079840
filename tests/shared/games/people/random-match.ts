import { drawIndex, drawOne, seedRandom, shuffle } from '@shared/base/random'
import { orThrow } from '@shared/base/refusal'
import { DECK_SIZE, range } from './table'

const MOST_MOVES = 3000

/** Seeded choices for a random player. */
export function luckFrom(seed) {
  const random = seedRandom(seed)
  return {
    below: (count) => drawIndex(random, count),
    oneIn: (count) => drawIndex(random, count) === 0,
    pick: (items) => drawOne(random, items),
    shuffle: (items) => shuffle(random, items),
    some: (items, count) => shuffle(random, items).slice(0, count),
  }
}

/** Plays a kit's game to its end, with the referee stepping in now and then. */
export function randomMatch(kit, seats, seed, deckSize = DECK_SIZE) {
  const { game } = kit
  const luck = luckFrom(seed)
  const order = luck.shuffle(range(0, deckSize))
  const options = game.options.parse({ ...kit.options(luck, seats), order })
  const states = [orThrow(game.setup({ seats, seed, options, deckSize }))]
  const moves = []
  for (let state = states[0]; !game.result(state); state = states.at(-1)) {
    if (moves.length > MOST_MOVES) throw new Error(`No end after ${MOST_MOVES} moves`)
    const move = game.move.parse(intervention(game, state, luck) ?? kit.nextMove(state, luck))
    states.push(orThrow(game.apply(state, move)).state)
    moves.push(move)
  }
  return { seats, seed, options, deckSize, moves, states }
}

function intervention(game, state, luck) {
  if (!luck.oneIn(10)) return null
  const { onShow } = game.view(state, { kind: 'screen' })
  const move = luck.pick([
    { type: 'skip-turn' },
    {
      type: 'adjust-score',
      seat: luck.below(state.seats),
      points: luck.pick([-1, 1]),
      reason: 'Style',
    },
    ...(onShow.length > 0 ? [{ type: 'withdraw-card', card: luck.pick(onShow) }] : []),
  ])
  return game.apply(state, move) instanceof Error ? null : move
}
