import { refuse } from '@shared/base/refusal'
import type { playerTokenSchemas, TokenOffer } from '@shared/protocol/player-tokens'
import {
  EMBLEMS,
  initialMarks,
  isSameToken,
  TOKEN_COLOURS,
  type PlayerToken,
} from '@shared/seating/player-tokens'
import type { PhoneHandlers } from '../../server/phones'
import type { Basics } from '../basics'
import { named } from '../players'

export const playerTokenCommands: PhoneHandlers<Basics, keyof typeof playerTokenSchemas> = {
  playerTokenOffer: (context) => offerTo(context, context.phone.playerId),

  choosePlayerToken(context, { colour, mark }) {
    const { store, phone } = context
    const { marks, taken } = offerTo(context, phone.playerId)
    if (!marks.includes(mark)) refuse('no-such-mark', 'Choose your initial or one of the emblems.')
    if (taken.some((token) => isSameToken(token, { colour, mark }))) {
      refuse('player-token-taken', 'Somebody has just taken that one. Try another.')
    }
    store.transaction(() => store.playerTokens.choose(phone.playerId, { colour, mark }))
    return null
  },
}

function offerTo({ store }: Basics, playerId: string): TokenOffer {
  const marks = [...initialMarks(named(store, playerId).name), ...EMBLEMS]
  const held = store.playerTokens.held()
  // After a rename, they may still have the initial of the old name.
  const own = held.get(playerId)?.mark
  if (own && !marks.includes(own)) marks.unshift(own)
  const others = [...held].flatMap(([id, token]) => (id === playerId ? [] : token))
  const holders = (mark: string): PlayerToken[] => others.filter((token) => token.mark === mark)
  // Two people differ by colour alone only once every emblem is in use.
  const fewest = Math.min(...EMBLEMS.map((emblem) => holders(emblem).length))
  const taken = marks.flatMap((mark) =>
    mark !== own && holders(mark).length > fewest
      ? TOKEN_COLOURS.map((colour) => ({ colour, mark }))
      : holders(mark),
  )
  return { marks, taken }
}
