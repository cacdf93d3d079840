import type { Move, Options } from '@shared/games/luncheon/state'
import { cards, type Demonstration } from '../demonstration'
import { wordingOf } from './wording'

const GUESTS = ['Imani', 'Minho', 'Molly', 'Noor']
const OTHERS = ['Astrid', 'Mei', 'Rafa', 'Tomasz', 'Tunde', 'Walter']

function askAbout(...names: string[]): Move[] {
  return cards(...names).map((card) => ({ type: 'ask', card }))
}

export function demonstration({
  fitsWording = false,
  threeGuesses = false,
}: Partial<Options>): Demonstration<Options, Move> {
  const { question } = wordingOf({ view: { options: { fitsWording } } })
  const order = cards(...[...GUESTS, ...OTHERS].sort())
  return {
    seats: 3,
    options: { fitsWording, threeGuesses, firstPlayer: 0, order },
    fact: 'Job',
    steps: [
      {
        caption: 'The Luncheoneer thinks of a secret rule. The rest must work it out.',
        seconds: 6,
      },
      {
        caption: 'You are told how many of the ten people fit the rule.',
        seconds: 5,
        moves: [{ type: 'lock-in', rule: 'Works with animals', guests: cards(...GUESTS) }],
      },
      {
        caption: `Take turns to pick a person and ask: ${question}`,
        seconds: 6,
        moves: askAbout('Imani', 'Astrid'),
      },
      {
        caption: 'Talk freely. What do those who fit have in common?',
        seconds: 8,
        moves: askAbout('Minho', 'Mei', 'Rafa', 'Molly', 'Tomasz', 'Tunde', 'Noor'),
      },
      {
        caption: 'When all ten are sorted, agree on a guess at the rule.',
        seconds: 6.5,
        moves: [...askAbout('Walter'), { type: 'word-guess', text: 'Their jobs are with animals' }],
      },
      {
        caption: `Right, and you all win. Wrong${threeGuesses ? ' three times' : ''}, and the Luncheoneer wins.`,
        seconds: 7,
        moves: [{ type: 'judge', right: true }],
      },
    ],
  }
}
