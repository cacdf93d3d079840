import { refuse } from '@shared/base/refusal'
import type { Person } from '@shared/decks/deck'
import { factsUnder } from '@shared/decks/own-deck'
import type { Fields } from '@shared/protocol/commands'
import type { HandlersOf } from '../../server/pages'
import type { PhoneHandlers } from '../../server/phones'
import type { Basics } from '../basics'
import { checkLabels, knownDeck, saveCards } from '../decks'
import type { Erasures } from '../erasure'
import { withdrawCard } from './withdrawals'

interface Needs extends Basics {
  erasures: Erasures
}

export const guestCardCommands: HandlersOf<Needs, 'guestCard'> = {
  'guestCard.ask'(context, { deckId }) {
    if (deckId !== null) knownDeck(context, deckId)
    const { settings } = context.store
    context.store.transaction(() => {
      settings.remember('askingFor', deckId)
      // Guests who are asked for cards expect to see them played.
      if (settings.preferences().deckId === null) settings.change({ deckId })
    })
    return null
  },

  'guestCard.approve'(context, { edited, ...seen }) {
    const { deckId, person } = asSeen(context, seen)
    const deck = knownDeck(context, deckId)
    if (edited) checkLabels(deck, edited.labels)
    const { name, facts } = edited ?? { ...person, facts: factsUnder(deck.labels, person) }
    const portrait = edited?.portrait ?? person.portrait
    const id = context.store.decks.hasCard(seen.cardId) ? seen.cardId : undefined
    return settle(context, seen.cardId, 'approved', () =>
      saveCards(context, deck, [{ id, newId: seen.cardId, name, portrait, facts }]),
    )
  },

  'guestCard.decline'(context, seen) {
    asSeen(context, seen)
    return settle(context, seen.cardId, 'declined')
  },
}

export const ownCardCommands: PhoneHandlers<Needs, 'withdrawCard'> = {
  withdrawCard: (context, { cardId }) => ({
    elsewhere: withdrawCard(context, context.phone.playerId, cardId),
  }),
}

function asSeen(
  { store }: Needs,
  { cardId, sending }: Fields<'guestCard.decline'>,
): { deckId: string; person: Person } {
  const card = store.guestCards.byId(cardId)
  if (!card?.waiting) refuse('no-such-card', 'That card is no longer waiting.')
  if (card.sending !== sending) refuse('stale', 'They have just changed that card. Look again.')
  return { deckId: card.deckId, person: card.waiting }
}

function settle(
  { store, world }: Needs,
  cardId: string,
  status: 'approved' | 'declined',
  alongside?: () => void,
): null {
  store.transaction(() => {
    alongside?.()
    store.guestCards.settle(cardId, status)
    store.photos.sweep(world.now())
  })
  return null
}
