import type { Move, Options } from '@shared/games/codemaster/state'
import { card, cards, type Demonstration } from '../demonstration'

const SPY = card('Luana')

export function demonstration({ suddenDeath }: Partial<Options>): Demonstration<Options, Move> {
  return {
    seats: 4,
    options: {
      firstPlayer: 0,
      teams: [
        [0, 1],
        [2, 3],
      ],
      order: cards('Noor', 'Tomasz', 'Imani', 'Hugo', 'Mei', 'Rafa', 'Kofi', 'Astrid', 'Luana'),
    },
    fact: 'Job',
    steps: [
      { caption: 'Two teams hunt the same Spy. Each has a Codemaster.', seconds: 5, fact: null },
      {
        caption: 'The two Codemasters secretly agree on who the Spy is.',
        seconds: 5,
        moves: [{ type: 'confirm-teams' }],
      },
      {
        caption: 'One gives a one-word clue, and the other team guesses.',
        seconds: 6,
        meanwhile: [{ type: 'choose-spy', card: SPY }],
        moves: [{ type: 'give-clue', word: 'Sky' }],
      },
      {
        caption: suddenDeath
          ? 'Here a wrong guess removes a card. In your match, it loses!'
          : 'A wrong guess takes that card off the table.',
        seconds: 5.5,
        moves: [{ type: 'guess', card: card('Hugo') }],
      },
      {
        caption: 'Then the other Codemaster gives a clue, and the first team guesses.',
        seconds: 6,
        moves: [{ type: 'give-clue', word: 'Telescope' }],
      },
      {
        caption: 'So pick a word that your friends will get, and your rivals will not.',
        seconds: 6,
      },
      {
        caption: 'The first team to name the Spy wins.',
        seconds: 8.5,
        moves: [{ type: 'guess', card: SPY }],
      },
    ],
  }
}
