import type { Move } from '@shared/games/call-me/moves'
import type { Options } from '@shared/games/call-me/options'
import type { Demonstration } from '../demonstration'

const DEAL: Move = { type: 'deal' }

/** A lap of the table to a line. */
const DECK: Options['decks'] = [
  ['cube', 'tetrahedron', 'octahedron'],
  ['tetrahedron', 'dust-up', 'dodecahedron'],
  ['cube', 'octahedron', 'safe'],
  ['key', 'tetrahedron', 'dodecahedron'],
  ['key', 'change-name', 'rotate'],
]

export function demonstration(): Demonstration<Options, Move> {
  return {
    seats: 3,
    options: { scenario: { kind: 'rounds', rounds: 1 }, decks: [DECK.flat()] },
    steps: [
      {
        caption: 'Everybody takes a Game Name. Learn them all!',
        seconds: 4,
        meanwhile: [
          { type: 'start-round', category: 'Fruit', words: 1, names: ['Fig', 'Kiwi', 'Lime'] },
        ],
      },
      {
        caption: 'No shapes match? Keep quiet: a false call costs a card.',
        seconds: 5,
        moves: [DEAL, DEAL, DEAL],
      },
      { caption: 'Same shape as somebody? Call their Game Name!', seconds: 4.5, moves: [DEAL] },
      {
        caption: 'First to shout (or tap, in quiet mode) wins the other’s pile.',
        seconds: 5.5,
        moves: [{ type: 'award', winner: 1 }],
      },
      { caption: 'A Dust Up is you against everybody.', seconds: 4, moves: [DEAL] },
      {
        caption: 'A Safe locks the cards under it.',
        seconds: 3.5,
        meanwhile: [{ type: 'award', winner: 0 }, DEAL, DEAL, DEAL],
        moves: [DEAL],
      },
      {
        caption: 'Two Keys steal a rival’s Safe.',
        seconds: 4.5,
        meanwhile: [DEAL, DEAL, DEAL],
        moves: [DEAL, { type: 'unlock', victim: 0 }],
      },
      { caption: 'Change Name: take a new one, or swap.', seconds: 3.5, moves: [DEAL] },
      {
        caption: 'Rotate: pass every pile along, or stay.',
        seconds: 4.5,
        meanwhile: [{ type: 'rename', name: 'Mango' }],
        moves: [DEAL, { type: 'rotate', direction: 'clockwise' }],
      },
      {
        caption: 'When the deck runs out, your cards score. Most points wins.',
        seconds: 5.5,
        moves: [{ type: 'end-round' }],
      },
    ],
  }
}
