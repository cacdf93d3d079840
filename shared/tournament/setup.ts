import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { appliesInRoundRobin } from '../ranking/criteria'
import { ruleSetSchema, type Criterion } from '../ranking/rule-set'
import { bestOfSchema } from '../score-sheets/schemas'

export const MOST_ENTRANTS = 256
/** Of tables, screens or decks: enough for every entrant to play at once. */
export const MOST_IN_A_VENUE = MOST_ENTRANTS / 2
/** Each has a letter. */
export const MOST_GROUPS = 26

export const MOST_IN_A_HEAT = 32

const tableSize = z.int().min(2).max(MOST_IN_A_HEAT)
const goOn = z.int().min(1).max(31)
const rounds = z.int().min(1).max(50)

const knockoutSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('single'), thirdPlace: z.boolean() }),
  z.strictObject({ kind: z.literal('double'), reset: z.boolean() }),
  z
    .strictObject({ kind: z.literal('heats'), tableSize, goOn })
    .refine((heats) => heats.goOn < heats.tableSize, 'Fewer must go on than sit at a table.'),
])

/** The best `size` of the standings play on in a knockout. */
const cut = z
  .strictObject({ size: z.int().min(2).max(MOST_ENTRANTS), format: knockoutSchema })
  .nullable()

const roundsSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('round-robin'),
    /** Each plays a round robin of its own, and has an equal share of the cut. */
    groups: z.int().min(2).max(MOST_GROUPS).optional(),
    cut,
  }),
  z.strictObject({ kind: z.literal('swiss'), tableSize, rounds, cut }),
  z.strictObject({ kind: z.literal('social'), tableSize, rounds, cut }),
])

export const formatSchema = z.discriminatedUnion('kind', [knockoutSchema, roundsSchema])

const venueSchema = z.strictObject({
  tables: z.int().min(1).max(MOST_IN_A_VENUE),
  /** Screens to deal on. They count only for our own games. */
  screens: z.int().min(0).max(MOST_IN_A_VENUE),
  /** Real decks, or copies of the game. */
  decks: z.int().min(0).max(MOST_IN_A_VENUE),
})

export const setupSchema = z.strictObject({
  name: lineOfText('The tournament’s name'),
  /** The id of one of our games, or any other title. */
  game: lineOfText('The game’s title'),
  /** For the heats that are dealt, as `match.start` takes them. */
  options: z.unknown(),
  /** How many entrants the game can seat at one table. */
  range: z
    .strictObject({ min: tableSize, max: tableSize })
    .refine(({ min, max }) => min <= max, 'The smallest table cannot be larger than the largest.'),
  format: formatSchema,
  venue: venueSchema,
  /** Its own copy, which ranks the rounds. A knockout needs none of it. */
  rules: ruleSetSchema,
  /** How many games a pair play, by stage. Read it through `seriesLengths`. */
  series: z
    .strictObject({ rounds: bestOfSchema, knockout: bestOfSchema, final: bestOfSchema })
    .partial()
    .optional(),
  /** How long a game should take. The round timer starts from it, for each game of a series. */
  minutes: z.int().min(1).max(600),
})

export type Knockout = z.infer<typeof knockoutSchema>
export type RoundsFormat = z.infer<typeof roundsSchema>
export type Format = z.infer<typeof formatSchema>
export type Venue = z.infer<typeof venueSchema>
export type Setup = z.infer<typeof setupSchema>
export type Range = Setup['range']

export function isKnockout(format: Format): format is Knockout {
  return format.kind === 'single' || format.kind === 'double' || format.kind === 'heats'
}

export function tableSizeOf(format: Format): number {
  return 'tableSize' in format ? format.tableSize : 2
}

/** The size that a short table's share of the score is scaled to. */
export function fullTableOf({ format, rules }: Pick<Setup, 'format' | 'rules'>): number {
  return Math.max(tableSizeOf(format), rules.tableSize ?? 2)
}

/** Those of its rule set's criteria that say anything in its format. */
export function criteriaOf({ format, rules }: Pick<Setup, 'format' | 'rules'>): Criterion[] {
  return format.kind === 'round-robin' ? rules.criteria.filter(appliesInRoundRobin) : rules.criteria
}
