import { z } from 'zod'
import { MAX_TEXT_LENGTH } from '../base/text'
import { TOKEN_COLOURS, type PlayerToken } from '../seating/player-tokens'

/** What a guest's phone asks about its owner's player token. */
export const playerTokenSchemas = {
  playerTokenOffer: z.object({}),
  choosePlayerToken: z.object({
    colour: z.enum(TOKEN_COLOURS),
    mark: z.string().max(2 * MAX_TEXT_LENGTH),
  }),
}

/** A guest may have any of the marks in any colour, but for those that others here have. */
export interface TokenOffer {
  marks: string[]
  /** It does not say whose they are. */
  taken: PlayerToken[]
}
