import { z } from 'zod'
import { move } from '../../engine/move-schema'
import { raceMove } from '../../engine/race'
import { seatSchema as seat, lineOfText, wholeNumber } from '../../base/fields'

export const MAX_WORDS = 9

export const categoryFields = {
  category: lineOfText('The category'),
  words: z.int().min(1).max(MAX_WORDS),
}

const typedName = lineOfText('A Game Name')
/** Null stands for a name that was only said aloud. */
const gameName = typedName.nullable()
const tally = z.array(wholeNumber('A count', 0, 999))

export const moveSchema = z.discriminatedUnion('type', [
  move('ask-names', categoryFields),
  move('take-name', { seat, name: typedName }),
  move('start-round', {
    ...categoryFields,
    names: z.array(gameName).optional(),
    realCards: z.boolean().optional(),
    quiet: z.boolean().optional(),
    listSeed: z.int().optional(),
  }),
  move('hide-names', {}),
  move('deal', {}),

  raceMove,
  move('call-challenge', {}),
  move('award', { winner: seat, loser: seat.optional() }),
  move('wrong-name', { caller: seat, against: seat.optional() }),
  move('close-call', {}),
  move('toss-coin', { between: z.tuple([seat, seat]).optional() }),
  move('replay-challenge', {}),
  move('penalty', { offender: seat }),
  move('late-penalty', { offender: seat }),

  move('unlock', { victim: seat }),
  move('rename', { name: gameName, seat: seat.optional() }),
  move('swap-names', { with: seat, seat: seat.optional() }),
  move('rotate', { direction: z.enum(['clockwise', 'counterclockwise', 'stay']) }),

  move('end-round', {}),
  move('count-cards', { cards: tally, keys: tally }),
  move('best-dealer', { votes: z.array(seat.nullable()) }),
  move('end-match', {}),

  move('join', {}),
  move('sit-out', { seat }),
  move('sit-in', { seat }),
  move('leave', { seat }),
])

export type Move = z.infer<typeof moveSchema>
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>
export type Direction = MoveOf<'rotate'>['direction']
