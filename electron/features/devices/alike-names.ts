import { nameKey } from '@shared/base/text'
import { areAlike } from '@shared/league/alike'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { askedDeck } from '../decks'

const WORDS_SEARCHED = 4
const FOUND_BY_A_WORD = 50

/**
 * Whom else a guest who types this name could be, tonight's people first. Somebody with only the
 * code hears these, so they come from no deck but the one in play and the one asking for cards.
 */
export function namesAlike(basics: Basics, typed: string): string[] {
  const { store, world } = basics
  const session = store.sessions.current(world.now())
  const here = (session ? store.checkIns.attendees(session.id) : [])
    .filter(({ id }) => store.players.byId(id)?.status === 'active')
    .map(({ name }) => name)
  const words = nameKey(typed).split(' ').slice(0, WORDS_SEARCHED)
  const listed = words.flatMap((word) => store.players.search(word, FOUND_BY_A_WORD))
  const known = new Map(
    [...here, ...namesOnDecks(store), ...listed].map((name) => [nameKey(name), name]),
  )
  // Somebody who gives their name in full is not asked whether they are a shorter one.
  const shortest = known.delete(nameKey(typed)) ? typed.length : 0
  return [...known.values()].filter((name) => name.length > shortest && areAlike(name, typed))
}

function namesOnDecks(store: Store): string[] {
  return [store.settings.preferences().deckId, askedDeck(store)?.id]
    .flatMap((id) => (id && store.decks.byId(id)) || [])
    .filter(({ realPeople }) => realPeople)
    .flatMap(({ cards }) => cards.map(({ name }) => name))
}
