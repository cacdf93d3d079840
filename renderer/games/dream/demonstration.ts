import { TARGET, type Move, type Options } from '@shared/games/dream/state'
import { card, cards, type Demonstration } from '../demonstration'

const HANDS = [
  cards('Makeda', 'Tomasz', 'Imani', 'Hugo', 'Mei'),
  cards('Noor', 'Rafa', 'Kofi', 'Astrid', 'Vikram'),
  cards('Pedro', 'Luana', 'Walter', 'Yuki', 'Fatima'),
  cards('Hiroshi', 'Declan', 'Jacinta', 'Tunde', 'Olga'),
]

function by(seat: number, type: 'play-card' | 'vote', name: string): Move {
  return { type, seat, card: card(name) }
}

export function demonstration({
  target = TARGET.usual,
}: Partial<Options>): Demonstration<Options, Move> {
  return {
    seats: 4,
    options: { target, firstPlayer: 0, order: HANDS.flat() },
    fact: 'Quirk',
    steps: [
      {
        caption: 'The Dreamer secretly plays a card, and says one word about that person.',
        seconds: 7,
        fact: null,
        moves: [by(0, 'play-card', 'Makeda'), { type: 'say-word', word: 'Fearless' }],
      },
      {
        caption: 'Everybody else secretly plays a card that could pass for it.',
        seconds: 6,
        fact: null,
        moves: [by(1, 'play-card', 'Noor'), by(2, 'play-card', 'Pedro')],
      },
      {
        caption: 'The cards are shuffled and shown. Which is the Dreamer’s?',
        seconds: 5.5,
        moves: [by(3, 'play-card', 'Hiroshi')],
      },
      {
        caption: 'All vote at once, on a phone or with fingers.',
        seconds: 4.5,
        moves: [by(1, 'vote', 'Makeda'), by(2, 'vote', 'Noor'), by(3, 'vote', 'Makeda')],
      },
      {
        caption: 'Score 1 for finding it, and 1 for each vote on your own card.',
        seconds: 8,
        moves: [{ type: 'reveal' }],
      },
      { caption: 'The Dreamer scores 1 a vote too, but 0 if everybody finds it.', seconds: 6 },
      {
        caption: `Then the next player dreams. First to ${target} wins.`,
        seconds: 5,
        fact: null,
        moves: [{ type: 'move-on' }],
      },
    ],
  }
}
