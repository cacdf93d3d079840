import { FACTS, type Move, type Options } from '@shared/games/whose-is-it/state'
import { counted } from '@shared/base/text'
import { card, cards, type Demonstration } from '../demonstration'

const NAMES = ['Noor', 'Rafa', 'Kofi', 'Astrid']

function ask(owner: string, fact: number, suspects: string[]): Move {
  const seat = NAMES.indexOf(owner)
  return { type: 'ask', question: { suspects: cards(...suspects), owner: card(owner), fact, seat } }
}

/** By seat. */
function answers(...names: string[]): Move[] {
  return names.map((name, seat) => ({ type: 'answer', seat, card: card(name) }))
}

export function demonstration({
  facts = FACTS.usual,
}: Partial<Options>): Demonstration<Options, Move> {
  return {
    seats: NAMES.length,
    names: NAMES,
    options: {},
    steps: [
      {
        caption: 'A fact appears with four people. It belongs to one of them.',
        seconds: 6,
        moves: [ask('Kofi', 7, NAMES)],
      },
      {
        caption: 'Everybody has 20 seconds to answer, on a phone or with fingers.',
        seconds: 6,
        moves: answers('Kofi', 'Kofi', 'Rafa', 'Noor'),
      },
      {
        caption: 'A right answer scores 1. Speed earns nothing.',
        seconds: 7,
        moves: [{ type: 'reveal' }],
      },
      {
        caption: 'Your own fact? Answer like anybody else, to give nothing away.',
        seconds: 6,
        meanwhile: [ask('Astrid', 6, ['Kofi', 'Astrid', 'Noor', 'Rafa'])],
        moves: answers('Rafa', 'Astrid', 'Rafa', 'Kofi'),
      },
      {
        caption: 'The owner scores 1 if more than half were wrong, and tells the story.',
        seconds: 8,
        moves: [{ type: 'reveal' }],
      },
      {
        caption: `Most points after ${counted(facts, 'fact')} wins. Only the top five are shown.`,
        seconds: 6,
        moves: [{ type: 'show-scores' }],
      },
    ],
  }
}
