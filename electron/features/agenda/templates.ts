import type { Template } from '@shared/agenda/plan'
import { shippedTemplates } from '@shared/agenda/templates'
import { attempt, Refusal } from '@shared/base/refusal'
import { checkQuizDeck } from '@shared/decks/quiz-deck'
import { findGame } from '@shared/games/registry'
import type { Store } from '../../store/store'

/** The templates that come with the app, as they are with the deck in play. */
export function shippedFor(store: Store): Template[] {
  const { deckId } = store.settings.preferences()
  const deck = (deckId === null ? null : store.decks.byId(deckId)) ?? null
  return shippedTemplates((id) => {
    const game = findGame(id)
    return !(attempt(() => checkQuizDeck(game, deck, game.options.parse({}))) instanceof Refusal)
  })
}
