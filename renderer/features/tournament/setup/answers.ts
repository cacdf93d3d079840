import { z } from 'zod'
import { isGameId } from '@shared/games/registry'
import type { GameFacts, ListedGame } from '@shared/library/shelf-game'
import { suggestedRules } from '@shared/library/suggested-rules'
import { PRESETS } from '@shared/ranking/presets'
import { areSameRules } from '@shared/ranking/rule-set'
import { USUAL_EVENING } from '@shared/tournament/planning/recommend'
import { formatSchema, MOST_IN_A_VENUE, setupSchema, type Setup } from '@shared/tournament/setup'

export const LONGEST_HEAT = 600
export const LARGEST_TABLE = 32

/** What the host has said about a tournament. What they have left open follows the entrants. */
export const answersSchema = setupSchema
  .pick({ game: true, range: true, venue: true, rules: true, options: true, series: true })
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
    /** Whether the host chose the rule set for this tournament, so that it does not follow the game. */
    ownRules: z.boolean(),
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
  rules: PRESETS['close-call'],
  evening: USUAL_EVENING,
  format: null,
  minutes: null,
  ownLength: false,
  ownRules: false,
  shelf: [],
}

/** A set-up that was made elsewhere, or has been played, is taken just as it is. */
export function answersGiving(setup: Setup, { evening, shelf }: Answers): Answers {
  const ownRules = !areSameRules(setup.rules, suggestedRules(setup.game))
  return { ...setup, options: setup.options ?? {}, evening, shelf, ownLength: true, ownRules }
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

/**
 * For a game that has just been chosen. People bring their own sets to a game that has its own
 * competitions, so until the library counts them there is a copy for every table.
 */
export function withSuggestedRules(answers: Answers, listed?: ListedGame): Answers {
  const { game, venue, shelf, ownRules } = answers
  const rules = suggestedRules(game, listed?.spellings)
  const isCounted =
    venue.decks > 1 ||
    (listed?.saved && listed.copies > 0) ||
    shelf.some((one) => one.game === game)
  const decks = isCounted || rules === PRESETS['close-call'] ? venue.decks : venue.tables
  return { ...answers, rules: ownRules ? answers.rules : rules, venue: { ...venue, decks } }
}

/** Starts from what the library knows. Its range counts people, which says nothing of how many teams meet. */
export function withFacts(
  answers: Answers,
  { players, minutes, copies, sides }: GameFacts,
): Answers {
  const atTable = (count: number): number => Math.min(LARGEST_TABLE, Math.max(2, count))
  const range = players && { min: atTable(players.fewest), max: atTable(players.most) }
  return {
    ...answers,
    range: range && sides === 'ranked' ? range : answers.range,
    minutes: minutes === null ? answers.minutes : Math.min(LONGEST_HEAT, minutes),
    venue: { ...answers.venue, decks: Math.min(MOST_IN_A_VENUE, copies || answers.venue.decks) },
  }
}
