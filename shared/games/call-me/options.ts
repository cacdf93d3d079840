import { z } from 'zod'
import { wholeNumber } from '../../base/fields'
import { CARD_KINDS, STANDARD_COUNTS, type CardCounts } from './cards'

export const PLAYERS = { min: 2, max: 8 }
export const MAX_OF_A_KIND = 30

const scenarioSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('sets'),
    sets: wholeNumber('The number of sets', 1, 99).default(1),
  }),
  z.strictObject({
    kind: z.literal('points'),
    target: wholeNumber('The points to reach', 1).default(100),
  }),
  z.strictObject({
    kind: z.literal('rounds'),
    rounds: wholeNumber('The number of rounds', 1).default(3),
  }),
  z.strictObject({ kind: z.literal('casual') }),
])

const cardCountsSchema = z
  .partialRecord(z.enum(CARD_KINDS), wholeNumber('The number of each card', 0, MAX_OF_A_KIND))
  .transform((edited): CardCounts => ({ ...STANDARD_COUNTS, ...edited }))
  .refine(
    (counts) => Object.values(counts).some((count) => count > 0),
    'The deck needs at least one card.',
  )

export const optionsSchema = z.strictObject({
  scenario: scenarioSchema.default({ kind: 'sets', sets: 1 }),
  scoring: z.enum(['A', 'B']).default('A'),
  dealerPlays: z.boolean().default(true),
  bestDealerBonus: z.boolean().default(false),
  wrongNameLoses: z.boolean().default(false),
  safesBlockFines: z.boolean().default(false),
  tiePlaysOn: z.boolean().default(false),
  quiet: z.boolean().default(false),
  cardCounts: cardCountsSchema.default(STANDARD_COUNTS),
  /** Fixed deals for the first rounds, first card first. */
  decks: z.array(z.array(z.enum(CARD_KINDS))).default([]),
})

export type Options = z.infer<typeof optionsSchema>
export type Scenario = Options['scenario']

/** Without the house rules that mean nothing at a table of this size, or in a match with no points. */
export function fitted(options: Options, seats: number): Options {
  const scored = options.scenario.kind !== 'casual'
  return {
    ...options,
    dealerPlays: options.dealerPlays || seats < 3,
    bestDealerBonus: options.bestDealerBonus && seats >= 3 && scored,
    tiePlaysOn: options.tiePlaysOn && scored,
  }
}
