import type { Move, Options } from '@shared/games/secret-friend/state'
import { card, cards, type Demonstration } from '../demonstration'

const FRIEND = 'Astrid'
const QUIET = ['Tomasz', 'Hugo', 'Kofi', 'Emre', 'Priya', 'Santiago']
const LOUD = ['Walter', 'Trang', 'Giuseppe', 'Oscar', 'Dewi']
const REMOVE: Move[] = [{ type: 'remove' }, { type: 'reveal' }]

function ruleOut(names: string[]): Move[] {
  return cards(...names).map((card) => ({ type: 'mark', card, out: true }))
}

export function demonstration(): Demonstration<Options, Move> {
  return {
    seats: 3,
    options: { firstPlayer: 0, order: cards(...[FRIEND, ...QUIET, ...LOUD].sort()) },
    fact: 'Hobby',
    steps: [
      { caption: 'The Keeper secretly picks a friend. Together, find out who.', seconds: 6 },
      {
        caption: 'In turn, ask a yes-or-no question that the cards cannot answer.',
        seconds: 6.5,
        moves: [
          { type: 'pick', card: card(FRIEND) },
          { type: 'word-question', text: 'Would they love a loud party?' },
        ],
      },
      {
        caption: 'The Keeper answers. The rest agree on one or more people to remove.',
        seconds: 7,
        moves: [{ type: 'answer', yes: true }, ...ruleOut(QUIET)],
      },
      { caption: 'Take care: remove the friend, and you all lose.', seconds: 6, moves: REMOVE },
      {
        caption: 'If the friend is safe, the next player asks.',
        seconds: 6,
        fact: 'Job',
        moves: [
          { type: 'word-question', text: 'Do they have a head for heights?' },
          { type: 'answer', yes: true },
          ...ruleOut(LOUD),
        ],
      },
      {
        caption: 'Leave only the friend, and you all win.',
        seconds: 9.5,
        fact: 'Job',
        moves: REMOVE,
      },
    ],
  }
}
