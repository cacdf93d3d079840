import { factsUnder, personOn, type DeckHeading } from '@shared/people/own-deck'
import type { GuestCardsView, PhoneOwnCard, PhoneOwnCards } from '@shared/protocol/guest-cards'
import type { GuestCard } from '../../../store/guest-cards'
import type { Store } from '../../../store/store'
import { named } from '../../result-records'
import type { Services } from '../../services'

export function askedDeck(store: Store): DeckHeading | undefined {
  const deckId = store.settings.recall('askingFor')
  return deckId ? store.decks.heading(deckId) : undefined
}

export function guestCardsView({ store, erasures }: Services): GuestCardsView {
  const waiting = store.guestCards.waiting().flatMap((card) => {
    const { id, deckId, sending, playerId, waiting: person } = card
    const deck = store.decks.heading(deckId)
    if (!deck || !person) return []
    const facts = factsUnder(deck.labels, person)
    const from = named(store, playerId).name
    return { ...person, facts, id, deckId, sending, from, isChange: store.decks.hasCard(id) }
  })
  return { askingFor: askedDeck(store)?.id ?? null, waiting, news: erasures.news }
}

/** Null while they are not asked for a card, and have none to withdraw. */
export function ownCardsFor({ store }: Services, playerId: string): PhoneOwnCards | null {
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
