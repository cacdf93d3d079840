import { refuse } from '@shared/engine/refusal'
import { factsUnder } from '@shared/people/own-deck'
import type { Fields } from '@shared/protocol/commands'
import type { Person } from '@shared/people/deck'
import type { HandlersOf } from '../../commands/handler'
import { checkLabels, knownDeck, saveCards } from '../../decks'
import type { Services } from '../../services'
import type { PhoneHandlers } from '../handler'
import { withdrawCard } from './withdrawals'

export const guestCardCommands: HandlersOf<'guestCard'> = {
  'guestCard.ask'(context, { deckId }) {
    if (deckId !== null) knownDeck(context, deckId)
    context.store.settings.remember('askingFor', deckId)
    context.publish('decks', 'stage')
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

export const ownCardCommands: PhoneHandlers<'withdrawCard'> = {
  withdrawCard: (context, { cardId }) => ({
    elsewhere: withdrawCard(context, context.phone.playerId, cardId),
  }),
}

function asSeen(
  { store }: Services,
  { cardId, sending }: Fields<'guestCard.decline'>,
): { deckId: string; person: Person } {
  const card = store.guestCards.byId(cardId)
  if (!card?.waiting) refuse('no-such-card', 'That card is no longer waiting.')
  if (card.sending !== sending) refuse('stale', 'They have just changed that card. Look again.')
  return { deckId: card.deckId, person: card.waiting }
}

function settle(
  { store, world, publish }: Services,
  cardId: string,
  status: 'approved' | 'declined',
  alongside?: () => void,
): null {
  store.transaction(() => {
    alongside?.()
    store.guestCards.settle(cardId, status)
    store.photos.sweep(world.now())
  })
  publish('decks')
  return null
}
