import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { daySchema } from '../base/calendar'
import { criteria } from '../ranking/presets'
import { byPlaceSchema, criteriaSchema, pointsSchema } from '../ranking/rule-set'

export const MOST_EVENINGS = 1000
export const MOST_WEIGHT = 100
const MOST_GAMES = 500

const gameTitle = lineOfText('A game’s title')
const weightRange = `A game’s weight is a number from 0 to ${MOST_WEIGHT}.`
const weightSchema = z.number(weightRange).min(0, weightRange).max(MOST_WEIGHT, weightRange)

const schemeSchema = z.discriminatedUnion('kind', [
  /** One point for taking part, and four times the share of opponents beaten. */
  z.strictObject({ kind: z.literal('share') }),
  byPlaceSchema,
  z.strictObject({ kind: z.literal('wins') }),
  z.strictObject({ kind: z.literal('score') }),
])

const scoringSchema = z.strictObject({
  scheme: schemeSchema,
  /** Where they say match points, that is the season's total. */
  criteria: criteriaSchema,
  /** Those that the host has set. Any other game weighs by its length. Without the list, all weigh 1. */
  weights: z
    .array(z.strictObject({ game: gameTitle, weight: weightSchema }))
    .max(MOST_GAMES)
    .optional(),
  /** For a tournament's final places, from first. */
  tournamentPoints: byPlaceSchema.shape.points.optional(),
  averageEvenings: z.boolean(),
  attendancePoints: pointsSchema,
  bestEvenings: z.int().min(1).max(MOST_EVENINGS).nullable(),
  minimum: z.strictObject({
    count: z.int().min(0).max(MOST_EVENINGS),
    of: z.enum(['evenings', 'matches']),
  }),
})

export const seasonSchema = z
  .strictObject({
    name: lineOfText('The season’s name'),
    from: daySchema,
    /** Null while it has no end. */
    to: daySchema.nullable(),
    /** The games that count, or null for all. */
    games: z.array(gameTitle).max(MOST_GAMES).nullable(),
    scoring: scoringSchema,
  })
  .refine(({ from, to }) => to === null || from <= to, 'A season cannot end before it starts.')
  .refine(({ games }) => games?.length !== 0, 'Choose at least one game, or count them all.')

export type Scheme = z.infer<typeof schemeSchema>
export type Scoring = z.infer<typeof scoringSchema>

export interface GameLength {
  game: string
  /** Null if nobody knew. */
  minutes: number | null
}

export interface SeasonFields extends z.infer<typeof seasonSchema> {
  /** Where it weighs games: how long each took when it was first played in the season. */
  lengths?: GameLength[]
}

export interface Season extends SeasonFields {
  id: string
}

/** What counts where no season is named: every result, summed. */
export const ALL_TIME_SCORING: Scoring = {
  scheme: { kind: 'share' },
  criteria: criteria('match-points', 'wins', 'head-to-head'),
  averageEvenings: false,
  attendancePoints: 0,
  bestEvenings: null,
  minimum: { count: 0, of: 'evenings' },
}

export const NEW_SEASON_SCORING: Scoring = { ...ALL_TIME_SCORING, weights: [] }

/** One game's standings add up its points, with none of the rules that are about evenings. */
export function forOneGame({ scheme, criteria, weights, tournamentPoints }: Scoring): Scoring {
  return { ...ALL_TIME_SCORING, scheme, criteria, weights, tournamentPoints }
}

export function covers({ from, to }: Pick<Season, 'from' | 'to'>, date: string): boolean {
  return from <= date && (to === null || date <= to)
}

/** How many more evenings or matches a player needs before they have a place. */
export function shortOfQualifying(
  { played, evenings }: Record<'played' | 'evenings', number>,
  { count, of }: Scoring['minimum'],
): number {
  return Math.max(0, count - (of === 'evenings' ? evenings : played))
}
