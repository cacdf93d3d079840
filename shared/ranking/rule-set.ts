import { z } from 'zod'
import { lineOfText, wholeNumber } from '../base/fields'

export const MOST_POINTS = 1e6
export const MOST_PLACES = 100
export const LARGEST_TABLE = 32

export const pointsSchema = z.number().min(-MOST_POINTS).max(MOST_POINTS)
/** For first place, second place and so on. A later place gets none. */
const placePoints = z.array(pointsSchema).min(1).max(MOST_PLACES)
const tableSize = wholeNumber('A table’s size', 2, LARGEST_TABLE)

export const byPlaceSchema = z.strictObject({
  kind: z.literal('places'),
  points: placePoints,
  /** Tables of these sizes have points of their own. */
  bySize: z
    .array(z.strictObject({ size: tableSize, points: placePoints }))
    .refine((all) => areDistinct(all.map(({ size }) => size)), 'A table size is listed twice.')
    .optional(),
})

const matchPointsSchema = z.discriminatedUnion('kind', [
  /** From 0 to 1: the share of opponents beaten, with a tie counting half. */
  z.strictObject({ kind: z.literal('share') }),
  /** A shared first place is a draw. */
  z.strictObject({
    kind: z.literal('result'),
    win: pointsSchema,
    draw: pointsSchema,
    loss: pointsSchema,
  }),
  byPlaceSchema,
])

export const PLAIN_CRITERIA = [
  'match-points',
  'wins',
  'second-places',
  'third-places',
  'total-score',
  'score-difference',
  'share-of-score',
  'average-share',
  'opponents-strength',
  'head-to-head',
  'sonneborn-berger',
  'opponents-match-rate',
  'game-rate',
  'opponents-game-rate',
] as const

const criterionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(PLAIN_CRITERIA) }),
  z.strictObject({
    kind: z.literal('buchholz'),
    withoutWorst: wholeNumber('The number of opponents left out', 0, 50),
  }),
])

export const criteriaSchema = z
  .array(criterionSchema)
  .min(1, 'Choose at least one criterion.')
  .refine(
    (all) => areDistinct(all.map((criterion) => JSON.stringify(criterion))),
    'A criterion can be used only once.',
  )

export const ruleSetSchema = z.strictObject({
  name: lineOfText('The rule set’s name'),
  /** The full table that it is meant for, or null for any. */
  tableSize: tableSize.nullable(),
  /** With it a score is the games won, and a pair play so many unless the set-up says otherwise. */
  bestOf: z.literal([1, 3, 5, 7], 'A series is the best of 1, 3, 5 or 7.').optional(),
  /** What set-up recommends, however long it takes. Without it, the format is fitted to the evening. */
  schedule: z
    .strictObject({
      rounds: wholeNumber('The number of rounds', 1, 50),
      /** How many play on after them. */
      cut: wholeNumber('The top cut', 2, 256).nullable(),
    })
    .optional(),
  matchPoints: matchPointsSchema,
  bye: z.strictObject({
    /** Null is a win. */
    points: pointsSchema.nullable(),
    gamesWon: wholeNumber('The games that a bye wins', 0, 9),
    /** How many opponents it brings, each with no points. */
    opponents: wholeNumber('The opponents that a bye brings', 0, LARGEST_TABLE),
  }),
  /** Null is what last place earns. */
  forfeitPoints: pointsSchema.nullable(),
  /** The most that one game's score counts for in totals and shares. It does not change who won. */
  scoreCap: z.number().positive().max(1e12).nullable(),
  /** No match rate or game rate is below this. */
  leastRate: z.number().min(0).max(1),
  criteria: criteriaSchema,
  /** In a top cut the higher seed starts, and wins a draw. */
  favoursHigherSeed: z.boolean().optional(),
})

export type RuleSet = z.infer<typeof ruleSetSchema>
export type Criterion = z.infer<typeof criterionSchema>
export type PointsByPlace = z.infer<typeof byPlaceSchema>

/** Parsing puts the fields of each in one order. */
export function areSameRules(one: RuleSet, other: RuleSet): boolean {
  const [a, b] = [one, other].map((rules) => JSON.stringify(ruleSetSchema.safeParse(rules).data))
  return a === b
}

function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length
}
