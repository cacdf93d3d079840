import { isDeepStrictEqual } from 'node:util'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { DeckChoices, DeckReport } from '@shared/protocol/deck-imports'
import type { DeckPlan } from '../../files/decks/deck-plan'
import { rowDigest } from '../../files/decks/known-cards'
import { checkAnswered } from '../../files/decks/questions'
import { checkImportable } from '../../files/imports/report'
import type { Basics } from '../basics'
import { saveCards, saveDeck } from '../decks'
import { eraseCards, type Erasures } from '../erasure'
import type { FileImport } from './file-import'

/** The command line has no `erasures`, since it has no table to show. */
type Needs = Basics & { erasures?: Erasures }

export type DeckImport = Omit<FileImport, 'choices'> & { choices: DeckChoices }

/** What the sheet would do to the decks as they are now. */
export function planDeckImport(
  { store }: Needs,
  { worker, choices }: DeckImport,
): Promise<DeckPlan> {
  const decks = store.decks.list().flatMap(({ id }) => {
    const deck = store.decks.byId(id)
    const [imported, meanings] = [store.deckImports.cardsByRow(id), store.deckImports.meanings(id)]
    return deck ? [{ ...deck, imported, meanings }] : []
  })
  return worker.call('planDeck', choices, decks)
}

/** Makes the deck or adds to it in one commit, or throws and changes nothing. */
export async function applyDeckImport(
  needs: Needs,
  file: DeckImport,
): Promise<DeckReport & { deckId: string }> {
  const { store, world } = needs
  const { report, before, cards, removedIds, meanings } = await planDeckImport(needs, file)
  checkImportable(file.name, report)
  checkAnswered(file.name, report)
  if ((file.choices.overwrite && report.updated > 0) || removedIds.length > 0) {
    await store.backups.automatic('import', world.now())
  }

  const { name, labels } = report.deck
  const deck = { id: world.newId(), realPeople: true, cards: [], ...before, name, labels }
  const inSheet = new Set(cards.map(({ id }) => id))
  const others = deck.cards
    .filter(({ id }) => !inSheet.has(id))
    .map((card) => ({ ...card, facts: labels.map((_, index) => card.facts[index] ?? '') }))
  commitWithout(needs, removedIds, () => {
    if (before && !isDeepStrictEqual(store.decks.byId(before.id), before)) {
      refuse('stale', `${name} changed while ${file.name} was being read. Import it again.`)
    }
    saveDeck(needs, deck)
    const saved = saveCards(needs, deck, [...cards, ...others])
    cards.forEach(({ keys }, index) => {
      for (const key of keys)
        store.deckImports.note(deck.id, rowDigest(deck.id, key), at(saved, index).id)
    })
    for (const { key, meaning } of meanings) {
      store.deckImports.noteMeaning(deck.id, rowDigest(deck.id, key), meaning)
    }
  })
  return { ...report, deckId: deck.id }
}

/** The cards leave their matches too, but not the backups, in case the sheet was misread. */
function commitWithout({ store, erasures }: Needs, cardIds: string[], work: () => void): void {
  if (cardIds.length === 0) return store.transaction(work)
  if (erasures) return erasures.eraseAndShow([{ cardIds }], work)
  store.transaction(() => {
    work()
    eraseCards(store, cardIds)
  })
}
