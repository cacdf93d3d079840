import { z } from 'zod'
import { MAX_TEXT_LENGTH } from '../base/text'
import { TOKEN_COLOURS, type NamedToken, type PlayerToken } from '../seating/player-tokens'
import { playerName } from './fields'
import { MOST_IN_A_GROUP } from './groups'

export const foreseenTokenSchemas = {
  /** Those that these people have, or would be given if they sat down together now. */
  'tokens.foresee': z.object({ names: z.array(playerName).max(MOST_IN_A_GROUP) }),
}

export interface ForeseenTokenReplies {
  'tokens.foresee': { tokens: NamedToken[] }
}

/** What a guest's phone asks about its owner's player token. */
export const playerTokenSchemas = {
  playerTokenOffer: z.object({}),
  choosePlayerToken: z.object({
    colour: z.enum(TOKEN_COLOURS),
    mark: z.string().max(2 * MAX_TEXT_LENGTH),
  }),
}

/** A guest may have any of the marks in any colour, but for those too like another's here. */
export interface TokenOffer {
  marks: string[]
  /** It does not say whose they are. */
  taken: PlayerToken[]
}
