import { refuse } from '@shared/base/refusal'
import type { Store } from '../../store/store'
import { cardErasure, lookAlikes, type Erasures } from '../erasure'

/** Says whether a deck still has a card that looks like theirs, and may be somebody else's. */
export function withdrawCard(
  { store, erasures }: { store: Store; erasures: Erasures },
  playerId: string,
  cardId: string,
): boolean {
  const card = store.guestCards.byId(cardId)
  if (card?.playerId !== playerId) refuse('no-such-card', 'That card has already gone.')
  const wasApproved = store.decks.hasCard(cardId) || store.cards.wasDealt(cardId)
  const erasure = cardErasure(store, card.deckId, cardId)
  const { left } = lookAlikes(store, erasure)
  erasures.begin([erasure])

  const copies = left.map(({ deck, names }) => `${names[0]} in ${deck}`)
  const advice = copies.length > 0 ? ` If it is theirs, delete ${copies.join(' and ')} too.` : ''
  if (wasApproved) erasures.announce(`A guest has deleted their card.${advice}`, advice !== '')
  return copies.length > 0
}
