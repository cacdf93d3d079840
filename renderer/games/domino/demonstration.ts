import type { Move, Options } from '@shared/games/domino/state'
import { card, cards, type Demonstration } from '../demonstration'

const HANDS = [
  cards('Gurpreet', 'Noor', 'Tomasz', 'Hugo', 'Rafa'),
  cards('Mei', 'Darius', 'Kofi', 'Astrid', 'Walter'),
]

export function demonstration({ noReuse = false }: Partial<Options>): Demonstration<Options, Move> {
  return {
    seats: 2,
    options: { noReuse, firstPlayer: 0, order: [...HANDS.flat(), card('Imani')] },
    fact: 'Job',
    steps: [
      { caption: 'Get rid of your cards by linking them to people on the table.', seconds: 5.5 },
      {
        caption: 'On your turn, pick a card on the table, and lay one beside it.',
        seconds: 6,
        moves: [
          { type: 'choose-anchor', card: card('Imani') },
          { type: 'lay', slot: 0, side: 'right' },
        ],
      },
      {
        caption: 'Name something that the two share. Then draw back to five.',
        seconds: 6,
        moves: [
          { type: 'name-link', link: 'Vets' },
          { type: 'accept', link: 'Vets' },
        ],
      },
      {
        caption: 'Lay several at once, if they all share the same thing with it.',
        seconds: 7,
        fact: 'Home',
        moves: [
          { type: 'choose-anchor', card: card('Gurpreet') },
          { type: 'lay', slot: 0, side: 'right' },
          { type: 'lay', slot: 1, side: 'down' },
          { type: 'name-link', link: 'Live in Vancouver' },
        ],
      },
      {
        caption: `You cannot use a link that ${noReuse ? 'anybody' : 'another player'} has used.`,
        seconds: 5,
        fact: 'Home',
        moves: [{ type: 'accept', link: 'Live in Vancouver' }],
      },
      {
        caption: 'Stuck? Draw one, and your turn is over.',
        seconds: 4,
        fact: 'Home',
        moves: [{ type: 'pass' }],
      },
      {
        caption: 'Once the deck is empty, the first to run out of cards wins.',
        seconds: 5.5,
        fact: null,
      },
    ],
  }
}
