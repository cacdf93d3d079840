import type { End, Move, Options } from '@shared/games/chainlink/state'
import { cards, type Demonstration } from '../demonstration'

const HANDS = [
  cards('Tomasz', 'Aroha', 'Tavita', 'Noor', 'Hugo'),
  cards('Mei', 'Hana', 'Giuseppe', 'Kofi', 'Rafa'),
]
const FIRST_CHAIN: End = { chain: 0, side: 'right' }
const ACCEPT: Move = { type: 'accept' }

function offer(places: number[], text: string, onto: End | null = null): Move[] {
  return [
    { type: 'claim', places, onto },
    { type: 'word-link', text },
  ]
}

export function demonstration(): Demonstration<Options, Move> {
  return {
    seats: 2,
    options: { firstPlayer: 0, order: HANDS.flat() },
    fact: 'Job',
    steps: [
      {
        caption: 'Build the longest chain of people who have things in common.',
        seconds: 5,
        fact: 'Hobby',
      },
      {
        caption: 'Start a chain with two or more cards, and say what they share.',
        seconds: 6.5,
        fact: 'Hobby',
        moves: [...offer([0, 1], 'Knitting'), ACCEPT],
      },
      {
        caption: 'Draw back to five, and it is the next player’s turn.',
        seconds: 5.5,
        moves: [...offer([0, 1], 'Firefighters'), ACCEPT],
      },
      {
        caption: 'Or add cards that share something with the person at either end.',
        seconds: 6.5,
        fact: 'Home',
        moves: [...offer([0], 'Live in Auckland', FIRST_CHAIN), ACCEPT],
      },
      {
        caption: 'Add to somebody else’s chain, and the whole of it is yours!',
        seconds: 8,
        moves: [...offer([0], 'Librarians', FIRST_CHAIN), ACCEPT],
      },
      { caption: 'Stuck? Draw one, and your turn is over.', seconds: 4, moves: [{ type: 'pass' }] },
      { caption: 'When the deck runs out, the longest chain wins.', seconds: 5, fact: null },
    ],
  }
}
