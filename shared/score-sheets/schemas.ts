import { z } from 'zod'
import { daySchema } from '../base/calendar'
import { emptyOr, lineOfText, wholeNumber } from '../base/fields'
import { firstRepeated } from '../base/text'
import type { SheetEdit } from './edits'
import type { Sheet } from './figures'
import { isPlain, SERIES_LENGTHS, type SheetForm } from './form'
import {
  LARGEST_SCORE,
  LAST_PLACE,
  LONGEST_CATEGORY,
  LONGEST_CELL,
  MOST_CATEGORIES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  MOST_TIE_BREAKS,
} from './limits'
import { GAME_ENDS } from './series'

const MOST_TIMES = 1000

export const gameTitle = lineOfText('The game’s title')
export const sidesSchema = z.enum(['ranked', 'teams', 'one-against-all', 'co-operative'])
export const winnerSchema = z.enum(['highest', 'lowest', 'places'])
export const bestOfSchema = z.literal(SERIES_LENGTHS, 'A series is the best of 1, 3, 5 or 7.')
export const awardedSchema = wholeNumber('The games awarded', 0, MOST_ROUNDS)

const playerName = lineOfText('A player’s name')
const teamName = lineOfText('A team’s name')
const figure = z.number().min(-LARGEST_SCORE).max(LARGEST_SCORE).nullable()
const key = z.string().regex(/^[\w-]{1,40}$/)

const namesDiffer = (all: { name: string }[]): boolean =>
  firstRepeated(all.map(({ name }) => name)) === undefined

const categorySchema = z.object({
  name: lineOfText('A category’s name', LONGEST_CATEGORY),
  times: z
    .number(`A category can be multiplied by up to ${MOST_TIMES}, or as much below zero.`)
    .min(-MOST_TIMES)
    .max(MOST_TIMES),
})

export const formSchema = z
  .object({
    categories: z
      .array(categorySchema)
      .max(MOST_CATEGORIES, `A sheet has at most ${MOST_CATEGORIES} categories.`)
      .refine(namesDiffer, 'Two categories have the same name.'),
    byRounds: z.boolean(),
    rounds: wholeNumber('The number of rounds', 1, MOST_ROUNDS).nullable(),
    target: z
      .number('The target must be a number above 0.')
      .positive()
      .max(LARGEST_SCORE)
      .nullable(),
    tieBreaks: z
      .array(z.object({ name: lineOfText('A tie-break', LONGEST_CATEGORY), fewest: z.boolean() }))
      .max(MOST_TIE_BREAKS, `A sheet has at most ${MOST_TIE_BREAKS} tie-breaks.`),
    bestOf: bestOfSchema.optional(),
  })
  .refine(
    ({ bestOf, ...rest }) => !bestOf || (rest.byRounds && isPlain(rest)),
    'A series has one score a side for each game, and nothing else.',
  ) satisfies z.ZodType<SheetForm>

const lineSchema = z.object({
  players: z.array(playerName).max(MOST_PLAYERS),
  name: teamName.optional(),
  cells: z.array(z.array(figure).max(MOST_CATEGORIES)).max(MOST_ROUNDS).optional(),
  rounds: z.array(figure).max(MOST_ROUNDS).optional(),
  games: z.array(z.enum(GAME_ENDS).nullable()).max(MOST_ROUNDS).optional(),
  awarded: awardedSchema.optional(),
  score: figure.optional(),
  place: z.int().min(1).max(LAST_PLACE).nullable().optional(),
  tieBreaks: z.array(figure).max(MOST_TIE_BREAKS).optional(),
})

export const sheetSchema = z.object({
  game: gameTitle,
  decidedBy: z.enum([...winnerSchema.options, 'group-won', 'group-lost']),
  form: formSchema.optional(),
  lines: z.array(lineSchema).max(MOST_PLAYERS),
}) satisfies z.ZodType<Sheet>

export const editSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('cell'),
    line: key,
    slot: z.string().regex(/^(place|total|awarded|game\.[1-9]?\d|tie\.[0-2]|[1-9]?\d\.1?\d)$/),
    text: emptyOr(lineOfText('A cell', LONGEST_CELL)),
  }),
  z.object({
    type: z.literal('won'),
    round: z
      .int()
      .min(0)
      .max(MOST_ROUNDS - 1),
    lines: z.array(key).max(2),
  }),
  z.object({ type: z.literal('game'), game: emptyOr(gameTitle) }),
  z.object({ type: z.literal('sides'), sides: sidesSchema }),
  z.object({ type: z.literal('winner'), winner: winnerSchema }),
  z.object({ type: z.literal('form'), form: formSchema }),
  z.object({ type: z.literal('outcome'), outcome: z.enum(['won', 'lost']).nullable() }),
  z.object({ type: z.literal('date'), date: emptyOr(daySchema) }),
  z.object({
    type: z.literal('player'),
    key,
    name: emptyOr(playerName).optional(),
    team: key.optional(),
    off: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('team'),
    key,
    name: emptyOr(teamName).optional(),
    off: z.boolean().optional(),
  }),
]) satisfies z.ZodType<SheetEdit>
