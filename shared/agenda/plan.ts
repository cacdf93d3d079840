import { z } from 'zod'
import { lineOfText, wholeNumber } from '../base/fields'
import { GAMES } from '../games/registry'
import { gameNamed, renamedBy, titleOf } from '../games/titles'
import { MOST_PLAYERS } from '../score-sheets/limits'

export const PLAN_LIMITS = { steps: 40, minutes: 600, people: MOST_PLAYERS }
export const SPLITS = ['automatic', 'teams', 'tables'] as const

export const minutesSchema = wholeNumber('The minutes', 1, PLAN_LIMITS.minutes)

/** The host's own time for a step. Null leaves it to the estimate. */
const ownMinutes = minutesSchema.nullable().default(null)

const gameStepSchema = z
  .object({
    kind: z.literal('game'),
    /** The id of one of ours, or any other title. */
    game: lineOfText('The game’s title').transform(gameNamed),
    /** Until it starts or is given options, `game` is the first of these that the deck will do for. */
    choices: z
      .array(z.enum(GAMES.map(({ id }) => id)))
      .max(GAMES.length)
      .optional(),
    /** Only those that the host chose. */
    options: z.record(z.string(), z.unknown()).default({}),
    split: z.enum(SPLITS).default('automatic'),
    minutes: ownMinutes,
  })
  .superRefine(({ game, options }, context) => {
    const ours = GAMES.find(({ id }) => id === game)
    if (ours?.options.safeParse(options).success === false) {
      context.addIssue(`${ours.title} cannot be played with those options.`)
    }
  })

export const stepSchema = z.discriminatedUnion('kind', [
  gameStepSchema,
  z.object({
    kind: z.literal('break'),
    title: lineOfText('A break’s name').default('Break'),
    minutes: minutesSchema,
  }),
  z.object({ kind: z.literal('tournament'), minutes: ownMinutes }),
])

export const headingSchema = z.object({
  name: lineOfText('The name'),
  /** How long there is, in minutes, or null for no limit. */
  allowed: minutesSchema.nullable(),
  /** How many to plan for until the evening begins. */
  expected: wholeNumber('The number of people', 2, PLAN_LIMITS.people),
  /** Whether the evening ends on everybody's names, with no podium. */
  endsOnNames: z.boolean().optional(),
})

export type Step = z.infer<typeof stepSchema>
export type GameStep = Extract<Step, { kind: 'game' }>
export type Heading = z.infer<typeof headingSchema>

export interface Template extends Heading {
  id: string
  steps: Step[]
}

/** With a deck of real people in play, a game may go by another title. */
export function stepTitle(step: Step, ofRealPeople = false): string {
  if (step.kind !== 'game') return step.kind === 'break' ? step.title : 'Tournament'
  const wording = ofRealPeople ? GAMES.find(({ id }) => id === step.game)?.deck?.forRealPeople : {}
  return renamedBy(step.game, { ...wording, ...step.options }) ?? titleOf(step.game)
}
