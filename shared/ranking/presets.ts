import type { Criterion, PLAIN_CRITERIA, RuleSet } from './rule-set'

export function criteria(...kinds: (typeof PLAIN_CRITERIA)[number][]): Criterion[] {
  return kinds.map((kind) => ({ kind }))
}

const BUCHHOLZ: Criterion = { kind: 'buchholz', withoutWorst: 1 }
const BYE: RuleSet['bye'] = { points: null, gamesWon: 0, opponents: 0 }
const USUAL = { bye: BYE, forfeitPoints: null, scoreCap: null, leastRate: 0 }

const result = (win: number, draw: number): RuleSet['matchPoints'] => {
  return { kind: 'result', win, draw, loss: 0 }
}

/** By the names that `close-call rank` knows them by. */
export const PRESETS = {
  'close-call': {
    ...USUAL,
    name: 'Close Call',
    tableSize: null,
    matchPoints: { kind: 'share' },
    criteria: criteria(
      'match-points',
      'opponents-strength',
      'head-to-head',
      'average-share',
      'total-score',
    ),
  },
  catan: {
    ...USUAL,
    name: 'Catan',
    tableSize: 4,
    schedule: { rounds: 3, cut: 4 },
    matchPoints: result(1, 1),
    scoreCap: 10,
    criteria: criteria('wins', 'total-score', 'share-of-score', 'second-places', 'third-places'),
  },
  carcassonne: {
    ...USUAL,
    name: 'Carcassonne',
    tableSize: 2,
    matchPoints: result(1, 0.5),
    bye: { ...BYE, opponents: 1 },
    criteria: [...criteria('match-points'), BUCHHOLZ, ...criteria('score-difference')],
    favoursHigherSeed: true,
  },
  'card-game': {
    ...USUAL,
    name: 'Card game',
    tableSize: 2,
    bestOf: 3,
    matchPoints: result(3, 1),
    bye: { ...BYE, gamesWon: 2 },
    leastRate: 1 / 3,
    criteria: criteria('match-points', 'opponents-match-rate', 'game-rate', 'opponents-game-rate'),
  },
  pods: {
    ...USUAL,
    name: 'Pods',
    tableSize: 4,
    matchPoints: result(5, 1),
    bye: { ...BYE, opponents: 3 },
    leastRate: 0.2,
    criteria: criteria('match-points', 'opponents-match-rate'),
  },
  chess: {
    ...USUAL,
    name: 'Chess',
    tableSize: 2,
    matchPoints: result(1, 0.5),
    criteria: [...criteria('match-points'), BUCHHOLZ, ...criteria('sonneborn-berger', 'wins')],
  },
} satisfies Record<string, RuleSet>

export type PresetId = keyof typeof PRESETS

export function isPresetId(name: string): name is PresetId {
  return Object.hasOwn(PRESETS, name)
}
