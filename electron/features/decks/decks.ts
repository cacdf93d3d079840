import { seedRandom } from '@shared/base/random'
import { refuse } from '@shared/base/refusal'
import { firstRepeated, MAX_TEXT_LENGTH } from '@shared/base/text'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { initialsOver, isDrawable } from '@shared/decks/initials'
import { DECK_LIMITS, type DeckHeading, type OwnCard, type OwnDeck } from '@shared/decks/own-deck'
import { photoIn } from '@shared/decks/photos'
import { randomPortrait } from '@shared/decks/portrait'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'

/** A card as it is handed in. Without an `id` it is new, and may bring a `newId` that no card has. */
export type CardDraft = Pick<OwnCard, 'name' | 'facts'> & Partial<OwnCard> & { newId?: string }

export function knownDeck({ store }: { store: Store }, id: string): OwnDeck {
  return store.decks.byId(id) ?? refuse('no-such-deck', 'That deck has been deleted.')
}

export function knownCard(deck: OwnDeck, id: string): OwnCard {
  const card = deck.cards.find((each) => each.id === id)
  return card ?? refuse('no-such-card', `That card is no longer in ${deck.name}.`)
}

/** The name itself, or with the first number that no deck has. */
export function freeName({ decks }: Store, wanted: string): string {
  let name = wanted
  for (let number = 2; decks.byName(name); number += 1) {
    const ending = ` (${number})`
    const start = Array.from(wanted).slice(0, MAX_TEXT_LENGTH - ending.length)
    name = start.join('').trimEnd() + ending
  }
  return name
}

export function saveDeck({ store }: Basics, deck: DeckHeading): void {
  const holder = store.decks.byName(deck.name)
  if (holder && holder.id !== deck.id) {
    refuse('repeated-name', `There is already a deck called ${holder.name}. Choose another name.`)
  }
  const repeated = firstRepeated(deck.labels)
  if (repeated) refuse('repeated-label', `Two facts are labelled “${repeated}”. Change one.`)
  store.decks.put(deck)
}

/** The one way into a deck, for the editor, imports and phones. Call it within a transaction. */
export function saveCards(basics: Basics, deck: OwnDeck, drafts: CardDraft[]): OwnCard[] {
  const added = drafts.filter(({ id }) => id === undefined).length
  if (deck.cards.length + added > DECK_LIMITS.cards) {
    refuse('deck-full', `A deck holds at most ${DECK_LIMITS.cards} cards. Start another.`)
  }
  return drafts.map((draft) => {
    if (draft.facts.length !== deck.labels.length) refuseAsRelabelled(deck)
    const before = draft.id === undefined ? undefined : knownCard(deck, draft.id)
    const portrait = draft.portrait ?? before?.portrait ?? anyInitials(basics)
    checkPortrait(basics, portrait)
    const id = before?.id ?? draft.newId ?? basics.world.newId()
    const card = { id, name: draft.name, facts: draft.facts }
    basics.store.decks.putCard(deck.id, { ...card, portrait })
    return { ...card, portrait }
  })
}

/** A drawn face would be a guess at somebody's skin and gender, so a card has none until it is chosen. */
export function anyInitials({ world }: Pick<Basics, 'world'>): string {
  return initialsOver(randomPortrait(seedRandom(world.newSeed())))
}

export function hasLabels(deck: DeckHeading, labels: string[]): boolean {
  return labels.join('\n') === deck.labels.join('\n')
}

export function checkLabels(deck: DeckHeading, labels: string[]): void {
  if (!hasLabels(deck, labels)) refuseAsRelabelled(deck)
}

export function refuseAsRelabelled({ name }: DeckHeading): never {
  refuse('stale', `The labels of ${name} have changed. Look at them and save again.`)
}

/** The built-in deck in the shape of one's own. */
export function builtInContents(): Pick<OwnDeck, 'labels' | 'realPeople'> & {
  cards: Omit<OwnCard, 'id'>[]
} {
  const { people } = BUILT_IN_DECK
  return {
    labels: people[0]?.facts.map(({ label }) => label) ?? [],
    realPeople: false,
    cards: people.map((person) => ({ ...person, facts: person.facts.map(({ text }) => text) })),
  }
}

/** A photo that passes is claimed. */
export function checkPortrait({ store }: Basics, portrait: string): void {
  const photoId = photoIn(portrait)
  if (photoId === null ? !isDrawable(portrait) : !store.photos.claim(photoId)) {
    refuse('no-such-portrait', 'That picture is no longer here. Choose it again.')
  }
}

export function askedDeck(store: Store): DeckHeading | undefined {
  const deckId = store.settings.recall('askingFor')
  return deckId ? store.decks.heading(deckId) : undefined
}
