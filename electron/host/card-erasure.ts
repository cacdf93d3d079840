import { seedRandom } from '@shared/engine/random'
import { nameKey } from '@shared/engine/text'
import { nameBlanker } from '@shared/league/mentions'
import type { Person } from '@shared/people/deck'
import { topUp } from '@shared/people/top-up'
import type { Copy } from '@shared/protocol/card-erasure'
import type { CardCopy } from '../store/cards'
import type { Store } from '../store/store'
import { blankMatch } from './match-blanking'
import type { Services } from './services'

/** A shorter fact, such as "Yes", is in too much that has nothing to do with them. */
const SHORTEST_TELLING_FACT = 4

/** Which cards to erase. It is asked of each backup as well. */
export interface Wanted {
  /** A deck that goes whole. */
  deckId?: string
  cardIds?: string[]
  /** Picks any others. */
  also?: (copy: CardCopy) => boolean
}

/** Every form of these cards in one database: in a deck, waiting, or as a match was dealt it. */
export function copiesOf(store: Store, { deckId, cardIds = [], also }: Wanted): CardCopy[] {
  const ids = new Set(cardIds)
  return store.cards
    .copies()
    .filter((copy) => copy.deckId === deckId || ids.has(copy.cardId) || also?.(copy))
}

/**
 * The same people on other cards, known by their picture or their name. Those in a deck are only
 * listed. Those in none any more cannot be reached another way, so `also` picks them.
 */
export function lookAlikes(
  store: Store,
  wanted: Wanted,
): { copies: Copy[]; also: (copy: CardCopy, by?: 'picture') => boolean } {
  const theirs = copiesOf(store, wanted)
  const [ids, portraits, names] = [
    new Set(theirs.map(({ cardId }) => cardId)),
    new Set(theirs.map(({ portrait }) => portrait)),
    new Set(theirs.map(({ name }) => nameKey(name))),
  ]
  const isAlike = ({ name, portrait }: CardCopy, by?: 'picture'): boolean =>
    portraits.has(portrait) || (!by && names.has(nameKey(name)))
  const kept = store.cards.copies().filter(({ place }) => place !== 'match')
  const keptIds = new Set(kept.map(({ cardId }) => cardId))
  const alike = kept.filter(
    (copy) => copy.place === 'deck' && !ids.has(copy.cardId) && isAlike(copy),
  )
  const copies = store.decks.list().map(({ id, name: deck }) => ({
    deck,
    names: alike.filter(({ deckId }) => deckId === id).map(({ name }) => name),
  }))
  return {
    copies: copies.filter((copy) => copy.names.length > 0),
    also: (copy, by) => !keptIds.has(copy.cardId) && isAlike(copy, by),
  }
}

/**
 * Takes cards out of one database: from their deck, from every match, and their photos with them.
 * Call it within a transaction. Gives the ids of the matches that it changed.
 */
export function eraseCards(store: Store, wanted: Wanted): string[] {
  const { cards, decks, guestCards, photos, settings } = store
  const copies = copiesOf(store, wanted)
  const ids = [...new Set([...(wanted.cardIds ?? []), ...copies.map(({ cardId }) => cardId)])]
  const matchIds = cards.matchesWith(ids)
  for (const matchId of matchIds) leaveMatch(store, matchId, cards.placesIn(matchId, ids))
  cards.erase(ids)
  for (const id of ids) {
    decks.deleteCard(id)
    guestCards.delete(id)
  }
  if (wanted.deckId) {
    for (const { id } of guestCards.inDeck(wanted.deckId)) guestCards.delete(id)
    decks.delete(wanted.deckId)
    if (settings.preferences().deckId === wanted.deckId) settings.change({ deckId: null })
  }
  for (const { portrait } of copies) photos.discard(portrait)
  return matchIds
}

/** Erases them from the live data, and from all that the room is looking at. */
export function eraseAndShow(
  { store, table, publish }: Pick<Services, 'store' | 'table' | 'publish'>,
  wanted: Wanted,
  alongside?: () => void,
): void {
  const matchIds = store.transaction(() => {
    alongside?.()
    return eraseCards(store, wanted)
  })
  if (wanted.deckId || matchIds.includes(table.match?.id ?? '')) {
    const { frozen } = table.timerView
    table.reread()
    table.freeze(frozen)
  }
  publish('people', 'match', 'decks', 'stage')
  if (matchIds.length > 0) publish('lobby', 'evening')
}

/** Leaves no trace in the data folder. Gives the names of the files that it could not rewrite. */
export async function eraseFromFiles(store: Store, wanted: Wanted, now: number): Promise<string[]> {
  const untouched = await store.backups.amend((backup) => {
    eraseCards(backup, wanted)
    // A photo that was on no card yet, or no longer, may be theirs too.
    backup.photos.sweep(Number.MAX_SAFE_INTEGER)
  })
  // Last, so that a failure on a full disk does not leave the backups unvisited.
  store.photos.sweep(now)
  await store.scrub()
  return untouched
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
  if (!isOpen) return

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
