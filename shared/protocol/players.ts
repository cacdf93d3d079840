import { z } from 'zod'
import { lineOfText } from '../engine/fields'
import { id, playerName } from './fields'

/** A nickname tells two people of one name apart, and is shown after it in brackets. */
const called = { name: playerName, nickname: lineOfText('A nickname').optional() }

export const playerSchemas = {
  'player.add': z.object(called),
  'player.rename': z.object({ playerId: id, ...called }),
  'player.archive': z.object({ playerId: id, archived: z.boolean() }),
  /** All that is `playerId`'s becomes `intoId`'s. */
  'player.merge': z.object({ playerId: id, intoId: id }),
}
