import type { Step } from '@shared/agenda/plan'
import { attempt, Refusal } from '@shared/base/refusal'
import { checkQuizDeck } from '@shared/decks/quiz-deck'
import { findGame } from '@shared/games/registry'
import type { Store } from '../../store/store'

/** A step as it would be played with the deck that is in play now. */
export function forDeckInPlay(store: Store, step: Step): Step {
  if (step.kind !== 'game' || !step.choices || Object.keys(step.options).length > 0) return step
  const { deckId } = store.settings.preferences()
  const deck = (deckId === null ? null : store.decks.byId(deckId)) ?? null
  const playable = step.choices
    .map((id) => findGame(id))
    .find((game) => {
      const check = (): void => checkQuizDeck(game, deck, game.options.parse({}))
      return !game.quiz || !(attempt(check) instanceof Refusal)
    })
  return { ...step, game: playable?.id ?? step.game }
}
