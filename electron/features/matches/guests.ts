import { at } from '@shared/base/seats'
import { cardSeats } from '@shared/decks/card-seats'
import type { Guest } from '@shared/engine/game'
import type { StoredMatch } from '../../store/matches/matches'
import type { Store } from '../../store/store'
import { named } from '../players'
import { seatsByPlayer } from './team-seats'

/**
 * A match's cards by card id, each with the seat of the player whom it shows. A seat that a move
 * adds can be undone, so its card is named by that move instead.
 */
export function guestsIn(store: Store, { id: matchId, startingSeats }: StoredMatch): Guest[] {
  const people = store.cards.of(matchId)
  const sources = store.cards.sourcesIn(matchId)
  const players = Array.from(seatsByPlayer(store, matchId), ([id, seat]) => {
    return { id, seat, name: named(store, id).name }
  }).filter(({ seat }) => seat < startingSeats)
  const cards = people.map(({ name, facts }, card) => ({ name, facts, ...at(sources, card) }))
  return cardSeats(cards, players).map((place, card) => {
    const { id, name, facts } = at(cards, card)
    return { id, name, facts, ...place }
  })
}
