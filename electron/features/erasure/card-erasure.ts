import { seedRandom } from '@shared/base/random'
import { nameKey } from '@shared/base/text'
import type { Person } from '@shared/decks/deck'
import { topUp } from '@shared/decks/top-up'
import { findGame } from '@shared/games/registry'
import { nameBlanker } from '@shared/league/mentions'
import type { Copy } from '@shared/protocol/erasure'
import type { CardCopy } from '../../store/matches/cards'
import type { Erasure } from '../../store/settings'
import type { Store } from '../../store/store'
import { blankMatch } from '../matches'
import { hintedAtBy, likenessOf, provenBy, resembling } from './likeness'

/** A shorter fact, such as "Yes", is in too much that has nothing to do with them. */
const SHORTEST_TELLING_FACT = 4

/** One person's card, with its copies in other decks. */
export function cardErasure(store: Store, deckId: string, cardId: string): Erasure {
  const theirs = store.cards.copies().filter((copy) => copy.cardId === cardId)
  const likeness = likenessOf(deckId, theirs)
  return { cardIds: cardsFor(store, { cardIds: [cardId], likeness }), likeness }
}

export function cardsSentBy(store: Store, playerId: string): Erasure[] {
  return store.guestCards.of(playerId).map(({ deckId, id }) => cardErasure(store, deckId, id))
}

/** Every card that a deck has or has had. A copy of a whole deck was made to be kept, and stays. */
export function deckErasure(store: Store, deckId: string): Erasure {
  const theirs = store.cards.copies().filter((copy) => copy.deckId === deckId)
  const cardIds = new Set([
    ...theirs.map(({ cardId }) => cardId),
    ...store.deckImports.cardsByRow(deckId).values(),
  ])
  return { deckId, cardIds: [...cardIds], likeness: { ...likenessOf(deckId, theirs), proofs: [] } }
}

/**
 * The ids of the cards that an erasure takes from one database. A hint is enough for a card that is
 * in no deck of the `live` data any more, since the host has no other way to reach it.
 */
export function cardsFor(
  store: Store,
  { deckId, cardIds = [], likeness }: Erasure,
  live = store,
): string[] {
  if (!deckId && !likeness) return cardIds
  const kept = live.cards.copies().filter(({ place }) => place !== 'match')
  const keptIds = new Set(kept.map(({ cardId }) => cardId))
  const [isProven, isHinted] = likeness ? [provenBy(likeness), hintedAtBy(likeness)] : []
  const isTheirs = (copy: CardCopy): boolean | undefined =>
    copy.deckId === deckId || isProven?.(copy) || (!keptIds.has(copy.cardId) && isHinted?.(copy))
  const found = store.cards.copies().filter(isTheirs)
  return [...new Set([...cardIds, ...found.map(({ cardId }) => cardId)])]
}

/** The cards of the same name or picture that an erasure takes from other decks, and leaves. */
export function lookAlikes(store: Store, erasure: Erasure): { reached: Copy[]; left: Copy[] } {
  const ids = new Set(cardsFor(store, erasure))
  const copies = store.cards.copies()
  const isAlike = resembling(copies.filter(({ cardId }) => ids.has(cardId)))
  const inDecks = copies.filter(({ place }) => place === 'deck')
  const reached = inDecks.filter(
    ({ cardId, deckId }) => ids.has(cardId) && deckId !== erasure.likeness?.deckId,
  )
  const left = inDecks.filter((copy) => !ids.has(copy.cardId) && isAlike(copy))
  return { reached: byDeck(store, reached), left: byDeck(store, left) }
}

/** Where the host would look for a card. */
export function whereIs({ decks }: Store, { deckId, cardId }: CardCopy): string {
  return (decks.hasCard(cardId) && decks.heading(deckId)?.name) || 'past matches'
}

function byDeck(store: Store, copies: CardCopy[]): Copy[] {
  const names = new Map<string, string[]>()
  for (const copy of copies) {
    const deck = whereIs(store, copy)
    names.set(deck, [...(names.get(deck) ?? []), copy.name])
  }
  return Array.from(names, ([deck, names]) => ({ deck, names }))
}

/**
 * Takes cards out of one database: from their deck, from every match, and their photos with them.
 * Call it within a transaction. Gives the ids of the matches that it changed.
 */
export function eraseCards(store: Store, ids: string[], deckId?: string): string[] {
  const { cards, decks, guestCards, photos, settings } = store
  const copies = cards.copies().filter(({ cardId }) => ids.includes(cardId))
  const matchIds = cards.matchesWith(ids)
  for (const matchId of matchIds) leaveMatch(store, matchId, cards.placesIn(matchId, ids))
  cards.erase(ids)
  for (const id of ids) {
    decks.deleteCard(id)
    guestCards.delete(id)
  }
  if (deckId) {
    for (const { id } of guestCards.inDeck(deckId)) guestCards.delete(id)
    decks.delete(deckId)
    if (settings.preferences().deckId === deckId) settings.change({ deckId: null })
  }
  for (const { portrait } of copies) photos.discard(portrait)
  return matchIds
}

function leaveMatch(store: Store, matchId: string, places: number[]): void {
  const people = store.cards.of(matchId)
  const isOpen = store.matches.heading(matchId)?.finished === 0
  const leaving = people.filter((_, card) => places.includes(card))
  const theirNames = leaving.flatMap(namesOn)
  const keys = new Set(theirNames.map(nameKey))
  const otherNames = people.flatMap(namesOn).filter((name) => !keys.has(nameKey(name)))
  // A rule or a link that is still being played may share a word with a fact, and has to stay.
  const facts = isOpen ? [] : leaving.flatMap((person) => person.facts.map(({ text }) => text))
  const telling = facts.filter((text) => text.length >= SHORTEST_TELLING_FACT)
  const blank = nameBlanker([...theirNames, ...telling], otherNames)
  blankMatch(store, matchId, (text) => blank(text) !== text)
  // A quiz is about real people, and passes over a card that has no facts left.
  if (!isOpen || findGame(store.matches.byId(matchId)?.game ?? '').quiz) return

  // Not by a `withdraw-card` move, which the referee's next undo would take back.
  const spares = topUp(people, people.length + places.length, seedRandom(people.length))
  for (const [index, card] of places.entries()) {
    const spare = spares[index]
    if (spare) store.cards.standIn(matchId, card, spare)
  }
}

function namesOn({ name }: Person): string[] {
  const [first = name] = name.split(/\s+/)
  return first === name ? [name] : [name, first]
}
