import { z } from 'zod'
import { wholeNumber } from '../base/fields'
import { MOST_PLAYERS } from '../score-sheets/limits'
import { formSchema, gameTitle, sidesSchema, winnerSchema } from '../score-sheets/schemas'

export const MOST_SPELLINGS = 50
export const MOST_COPIES = 99
export const LONGEST_GAME_MINUTES = 24 * 60

const playerCount = wholeNumber('The number of players', 1, MOST_PLAYERS)

/** A game from the shelf. Null is for what nobody has said. */
export const gameFactsSchema = z.object({
  title: gameTitle,
  /** Other titles that mean this game. */
  spellings: z.array(gameTitle).max(MOST_SPELLINGS),
  players: z
    .object({ fewest: playerCount, most: playerCount })
    .refine(({ fewest, most }) => fewest <= most, 'The fewest players is more than the most.')
    .nullable(),
  minutes: wholeNumber('The length in minutes', 1, LONGEST_GAME_MINUTES).nullable(),
  copies: wholeNumber('The number of copies', 0, MOST_COPIES),
  sides: sidesSchema,
  winner: winnerSchema,
  form: formSchema,
})

export type GameFacts = z.infer<typeof gameFactsSchema>

export interface ShelfGame extends GameFacts {
  /** Whether its facts are those that came with the app, which a model wrote. */
  modelWritten: boolean
}

export interface ListedGame extends ShelfGame {
  /** Whether it has a result. */
  played: boolean
  /** Whether the host has saved or imported it. */
  saved: boolean
}
