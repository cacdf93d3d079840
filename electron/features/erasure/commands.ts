import { refuse } from '@shared/base/refusal'
import { titleOf } from '@shared/games/titles'
import type { Fields } from '@shared/protocol/commands'
import type { erasureSchemas } from '@shared/protocol/erasure'
import type { Handlers } from '../../server/pages'
import type { Erasure } from '../../store/settings'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { knownCard, knownDeck } from '../decks'
import type { Admission } from '../devices'
import type { Jobs } from '../jobs'
import { listedPlayer } from '../players'
import {
  cardErasure,
  cardsFor,
  cardsSentBy,
  deckErasure,
  lookAlikes,
  whereIs,
} from './card-erasure'
import type { Erasures } from './erasures'
import type { OtherPlaces } from './other-data'
import { cardsCalled, namesOf, standInFor } from './player-erasure'

interface Needs extends Basics {
  jobs: Jobs
  admission: Admission
  erasures: Erasures
  others: OtherPlaces
}

export const erasureCommands: Handlers<Needs, keyof typeof erasureSchemas> = {
  'cards.traces'(context, which) {
    const { store, others } = context
    const erasure = erasureOf(store, which)
    const ids = cardsFor(store, erasure)
    const matchIds = store.cards.matchesWith(ids)
    const { reached, left } = lookAlikes(store, erasure)
    return {
      matches: matchIds.length,
      underWay: gameUnderWay(context, matchIds),
      reached,
      copies: left,
      fromGuest: store.guestCards.inDeck(which.deckId).some(({ id }) => ids.includes(id)),
      fromVenue: others.wasCopiedIn(which.deckId),
    }
  },

  'cards.erase'(context, which) {
    const { store, jobs, erasures } = context
    const erasure = erasureOf(store, which)
    // One card can give way to a spare, but a match with every face changed is another match.
    const game =
      erasure.deckId && gameUnderWay(context, store.cards.matchesWith(cardsFor(store, erasure)))
    if (game) refuse('still-playing', `${game} is being played with this deck. End that first.`)
    return jobs.run('Erasing cards', async () => {
      erasures.begin([erasure])
      return { untouched: (await erasures.finish()).untouched }
    })
  },

  'player.traces'(context, { playerId }) {
    const { store } = context
    const called = cardsCalled(store, listedPlayer(context, playerId))
    return {
      cards: called.map((copy) => {
        const { cardId, name, facts } = copy
        return { cardId, name, facts: facts.filter(Boolean), deck: whereIs(store, copy) }
      }),
    }
  },

  'player.erase'(context, { playerId, cardIds = [] }) {
    const { store, jobs, admission, erasures } = context
    const player = listedPlayer(context, playerId)
    // Blanking what was typed in a match that is going on would spoil it for the others.
    const game = gameUnderWay(context, store.typedText.matchesOf(playerId))
    if (game) refuse('still-playing', `${player.name} is playing ${game}. End that first.`)
    return jobs.run('Erasing a player', async () => {
      const [names, standIn] = [namesOf(store, player), standInFor(store)]
      const picked = cardsCalled(store, player).filter(({ cardId }) => cardIds.includes(cardId))
      admission.erased(playerId, names)
      erasures.begin([
        ...cardsSentBy(store, playerId),
        ...picked.map(({ deckId, cardId }) => cardErasure(store, deckId, cardId)),
        { player: { id: playerId, names } },
      ])
      return { standIn, ...(await erasures.finish()) }
    })
  },

  'player.erase-namesake'({ store, jobs, erasures }, { playerId }) {
    if (store.players.byId(playerId)) refuse('not-elsewhere', 'Erase them on the People page.')
    return jobs.run('Erasing a player', () => {
      erasures.begin([{ player: { id: playerId, names: [], withCards: true } }])
      return erasures.finish()
    })
  },
}

function erasureOf(store: Store, { deckId, cardId }: Fields<'cards.erase'>): Erasure {
  const deck = knownDeck({ store }, deckId)
  if (cardId === undefined) return deckErasure(store, deckId)
  return cardErasure(store, deckId, knownCard(deck, cardId).id)
}

/** The game of one of these matches that is being played tonight. */
function gameUnderWay({ store, world }: Basics, matchIds: string[]): string | null {
  const date = store.sessions.current(world.now())?.date
  const open = store.matches.open().find((each) => each.date === date && matchIds.includes(each.id))
  return open ? titleOf(open.game) : null
}
