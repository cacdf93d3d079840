import { factsUnder, personOn } from '@shared/decks/own-deck'
import type { GuestCardsView, PhoneOwnCard, PhoneOwnCards } from '@shared/protocol/guest-cards'
import type { GuestCard } from '../../store/decks/guest-cards'
import type { Store } from '../../store/store'
import { askedDeck } from '../decks'
import type { Erasures } from '../erasure'
import { named } from '../players'

export function guestCardsView({
  store,
  erasures,
}: {
  store: Store
  erasures: Erasures
}): GuestCardsView {
  const waiting = store.guestCards.waiting().flatMap((card) => {
    const { id, deckId, sending, playerId, waiting: person } = card
    const deck = store.decks.heading(deckId)
    if (!deck || !person) return []
    const facts = factsUnder(deck.labels, person)
    const from = named(store, playerId).name
    return { ...person, facts, id, deckId, sending, from, isChange: store.decks.hasCard(id) }
  })
  return { askingFor: askedDeck(store)?.id ?? null, waiting, news: erasures.news.value }
}

/** Null while they are not asked for a card, and have none to withdraw. */
export function ownCardsFor(store: Store, playerId: string): PhoneOwnCards | null {
  const deck = askedDeck(store)
  const cards = store.guestCards
    .of(playerId)
    .map((card) => ownCard(store, card))
    .filter(({ id, deckId, person }) => deckId === deck?.id || person || store.cards.wasDealt(id))
  const asked = deck ? { deckId: deck.id, deckName: deck.name, labels: deck.labels } : null
  return asked || cards.length > 0 ? { asked, cards } : null
}

function ownCard({ decks }: Store, { id, deckId, status, waiting }: GuestCard): PhoneOwnCard {
  const [deck, card] = [decks.heading(deckId), decks.card(id)]
  return {
    id,
    deckId,
    deckName: deck?.name ?? null,
    status: status === 'approved' && !card ? 'removed' : status,
    inDeck: card !== undefined,
    person: waiting ?? (deck && card ? personOn(card, deck.labels) : null),
  }
}
