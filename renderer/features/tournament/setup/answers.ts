import { z } from 'zod'
import { isGameId } from '@shared/games/registry'
import { USUAL_EVENING } from '@shared/tournament/planning/recommend'
import { formatSchema, setupSchema, TIE_BREAKS, type Setup } from '@shared/tournament/setup'

/** What the host has said about a tournament. What they have left open follows the entrants. */
export const answersSchema = setupSchema
  .pick({ game: true, range: true, venue: true, tieBreaks: true, options: true })
  .extend({
    name: z.string(),
    /** In minutes. */
    evening: z.int().min(1),
    /** Null takes the recommendation. */
    format: formatSchema.nullable(),
    /** For a heat. Null takes the game's estimate. */
    minutes: setupSchema.shape.minutes.nullable(),
    /** Whether the options' length is the host's own, and not to be fitted to the evening. */
    ownLength: z.boolean(),
    /** How many decks or copies there are of the other games that have been chosen. */
    shelf: z.array(z.object({ game: z.string(), decks: z.int().min(0) })),
  })

export type Answers = z.infer<typeof answersSchema>

/** In place of a title that has yet to be typed. */
export const ANOTHER_GAME = 'Another game'

export const FIRST_ANSWERS: Answers = {
  name: '',
  game: 'call-me',
  options: {},
  range: { min: 2, max: 4 },
  venue: { tables: 6, screens: 1, decks: 0 },
  tieBreaks: [...TIE_BREAKS],
  evening: USUAL_EVENING,
  format: null,
  minutes: null,
  ownLength: false,
  shelf: [],
}

/** A set-up that was made elsewhere, or has been played, is taken just as it is. */
export function answersGiving(setup: Setup, { evening, shelf }: Answers): Answers {
  return { ...setup, options: setup.options ?? {}, evening, shelf, ownLength: true }
}

/** The options and the length start afresh, unless it is only a title that has been typed. */
export function withGame(answers: Answers, game: string): Answers {
  const { venue } = answers
  const isRetitled = !isGameId(answers.game) && !isGameId(game)
  const shelf = [
    { game: answers.game, decks: venue.decks },
    ...answers.shelf.filter((each) => each.game !== answers.game),
  ]
  const usualDecks = isRetitled ? venue.decks : Number(!isGameId(game))
  const decks = shelf.find((each) => each.game === game)?.decks ?? usualDecks
  const afresh = isRetitled ? {} : { options: {}, minutes: null, ownLength: false }
  return { ...answers, ...afresh, game, shelf, venue: { ...venue, decks } }
}
