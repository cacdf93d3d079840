import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { id, playerName } from './fields'

/** A nickname tells two people of one name apart, and is shown after it in brackets. */
const called = { name: playerName, nickname: lineOfText('A nickname').optional() }

export const playerSchemas = {
  'player.add': z.object(called),
  'player.rename': z.object({ playerId: id, ...called }),
  'player.archive': z.object({ playerId: id, archived: z.boolean() }),
  'player.leave-unnamed': z.object({ playerId: id, unnamed: z.boolean() }),
  /** All that is `playerId`'s becomes `intoId`'s. */
  'player.merge': z.object({ playerId: id, intoId: id }),
}

export interface PlayerRow {
  id: string
  /** With the nickname, if there is one: "Sam (tall)". */
  name: string
  nickname: string | null
  /** The keys of the names that were merged into theirs, and still mean them. */
  mergedNames: string[]
  /** The keys of their other old names, which somebody else may take. */
  formerNames: string[]
  archived: boolean
  /** Whether the site leaves out their name and their page. */
  unnamed: boolean
  /** How many dealt matches they have sat in. */
  matches: number
  /** Whether any match, result or points refer to them, so that they cannot simply be deleted. */
  hasHistory: boolean
}
