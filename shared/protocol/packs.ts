import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { categoryFields } from '../games/call-me/moves'
import { MOST_IN_A_PACK, type Pack } from '../games/call-me/packs'
import { id } from './fields'

const categories = z
  .array(z.object({ title: categoryFields.category, words: categoryFields.words }))
  .refine((list) => list.length > 0, 'A pack needs at least one category.')
  .refine((list) => list.length <= MOST_IN_A_PACK, `A pack holds ${MOST_IN_A_PACK} categories.`)

/** Call Me's category packs. Whether the built-in one is in play is a setting. */
export const packSchemas = {
  /** Without a `packId`, it adds a pack and puts it in play. */
  'pack.save': z.object({ packId: id.optional(), name: lineOfText('A pack’s name'), categories }),
  'pack.play': z.object({ packId: id, inPlay: z.boolean() }),
  'pack.delete': z.object({ packId: id }),
}

export interface PacksView {
  list: Pack[]
  /** The categories of tonight's rounds, as of the last change of match on the big screen. */
  played: string[]
}
