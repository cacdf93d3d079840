import type { GameStep, Step, Template } from './plan'

function game(id: string, chosen: Partial<GameStep> = {}): Step {
  return { kind: 'game', game: id, options: {}, split: 'automatic', minutes: null, ...chosen }
}

function pause(title: string, minutes: number): Step {
  return { kind: 'break', title, minutes }
}

export const SHIPPED_TEMPLATES: Template[] = [
  {
    id: 'icebreaker',
    name: 'Icebreaker',
    allowed: 30,
    expected: 14,
    endsOnNames: true,
    // None of these has hands to hide, and nobody is knocked out of any.
    steps: [
      pause('Say hello to somebody new', 4),
      game('secret-friend', { choices: ['whose-is-it', 'secret-friend'] }),
      game('luncheon', { options: { fitsWording: true, threeGuesses: true } }),
    ],
  },
  {
    id: 'family-hour',
    name: 'Family hour',
    allowed: 60,
    expected: 5,
    steps: [
      game('secret-friend'),
      game('call-me', { options: { scenario: { kind: 'rounds', rounds: 2 } } }),
      pause('Snacks', 5),
      game('bachelor', { options: { friendship: true } }),
    ],
  },
  {
    id: 'league-night',
    name: 'League night',
    allowed: 150,
    expected: 16,
    steps: [
      pause('Check in and find a drink', 10),
      game('call-me', { split: 'tables' }),
      game('domino', { split: 'tables' }),
      pause('Break', 15),
      game('call-me', { split: 'tables' }),
      game('three-three', { split: 'teams' }),
    ],
  },
]
