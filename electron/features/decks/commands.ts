import { at } from '@shared/base/seats'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import type { OwnDeck } from '@shared/decks/own-deck'
import type { Context, HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import {
  builtInContents,
  checkLabels,
  freeName,
  knownCard,
  knownDeck,
  refuseAsRelabelled,
  saveCards,
  saveDeck,
  type CardDraft,
} from './decks'

type Contents = Pick<OwnDeck, 'labels' | 'realPeople'> & { cards: CardDraft[] }

export const deckCommands: HandlersOf<Basics, 'deck' | 'card'> = {
  'deck.create': (context, { name, ...rest }) => addDeck(context, name, { ...rest, cards: [] }),

  'deck.copy'(context, { deckId, name }) {
    const after = (original: string): string => name ?? freeName(context.store, original)
    if (deckId === null) {
      return addDeck(context, after(`Our ${BUILT_IN_DECK.title}`), builtInContents())
    }
    const deck = knownDeck(context, deckId)
    const cards = deck.cards.map(({ id, ...card }) => card)
    return addDeck(context, after(deck.name), { ...deck, cards })
  },

  'deck.change'(context, { deckId, name, realPeople, labels }) {
    const before = knownDeck(context, deckId)
    if (labels?.some(({ from }) => from !== null && !before.labels.includes(from))) {
      refuseAsRelabelled(before)
    }
    const deck = {
      ...before,
      name: name ?? before.name,
      realPeople: realPeople ?? before.realPeople,
      labels: labels?.map(({ label }) => label) ?? before.labels,
    }
    const sources = labels?.map(({ from }) => (from === null ? -1 : before.labels.indexOf(from)))
    context.store.transaction(() => {
      saveDeck(context, deck)
      if (labels) context.store.guestCards.relabel(deckId, labels)
      if (!sources) return
      const moved = (facts: string[]): string[] => sources.map((index) => facts[index] ?? '')
      saveCards(
        context,
        deck,
        deck.cards.map((card) => ({ ...card, facts: moved(card.facts) })),
      )
    })
    return null
  },

  'deck.read': (context, { deckId }) => knownDeck(context, deckId),

  'deck.delete'(context, { deckId }) {
    const { store } = context
    knownDeck(context, deckId)
    context.store.transaction(() => {
      if (store.settings.preferences().deckId === deckId) store.settings.change({ deckId: null })
      store.decks.delete(deckId)
      for (const { id } of store.guestCards.inDeck(deckId)) store.guestCards.settle(id, 'declined')
    })

    return null
  },

  'card.save'(context, { deckId, cardId, newId = context.commandId, labels, ...draft }) {
    const deck = knownDeck(context, deckId)
    if (labels) checkLabels(deck, labels)
    const id = cardId ?? (context.store.decks.hasCard(newId) ? newId : undefined)
    const saved = context.store.transaction(() =>
      saveCards(context, deck, [{ ...draft, id, newId }]),
    )
    return { cardId: at(saved, 0).id }
  },

  'card.delete'(context, { deckId, cardId }) {
    knownCard(knownDeck(context, deckId), cardId)
    context.store.transaction(() => {
      context.store.decks.deleteCard(cardId)
      context.store.guestCards.settle(cardId, 'declined')
    })
    return null
  },
}

/** A new deck takes its command's id, so that one sent twice is made once. */
function addDeck(context: Context<Basics>, name: string, contents: Contents): { deckId: string } {
  const deck = { ...contents, id: context.commandId, name, cards: [] }
  if (context.store.decks.byId(deck.id)) return { deckId: deck.id }
  context.store.transaction(() => {
    saveDeck(context, deck)
    saveCards(context, deck, contents.cards)
  })
  return { deckId: deck.id }
}
