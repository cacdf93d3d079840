import type { Move, Options } from '@shared/games/three-three/state'
import { cards, type Demonstration } from '../demonstration'

function sayYes(...names: string[]): Move[] {
  return cards(...names).map((card) => ({ type: 'mark', card, yes: true }))
}

export function demonstration(): Demonstration<Options, Move> {
  return {
    seats: 3,
    options: { order: cards('Noor', 'Imani', 'Hugo', 'Mei', 'Walter', 'Rafa', 'Kofi') },
    steps: [
      { caption: 'Find a yes-or-no question that splits these six three and three.', seconds: 6 },
      {
        caption: 'There are no turns. Shout or buzz “Question!” first, and ask it.',
        seconds: 6,
        moves: [
          { type: 'ask', seat: 1 },
          { type: 'word-question', text: 'Are they over 60?' },
        ],
      },
      {
        caption: 'The table checks each card, and may look things up.',
        seconds: 5.5,
        fact: 'Age',
        moves: sayYes('Noor', 'Hugo', 'Walter'),
      },
      {
        caption: 'Exactly three say yes? You keep one of them as a point.',
        seconds: 6,
        fact: 'Age',
        moves: [{ type: 'check' }],
      },
      {
        caption: 'A new face arrives, and the race is on again.',
        seconds: 4.5,
        moves: [{ type: 'lay-out' }],
      },
      {
        caption: 'Any other split, such as two and four, wins nothing.',
        seconds: 6,
        fact: 'Age',
        moves: [
          { type: 'ask', seat: 2 },
          { type: 'word-question', text: 'Are they under 25?' },
          ...sayYes('Mei', 'Kofi'),
        ],
      },
      {
        caption: 'When the cards run out, whoever has kept the most wins.',
        seconds: 5,
        meanwhile: [{ type: 'check' }],
      },
    ],
  }
}
