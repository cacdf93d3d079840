import type { Seat } from '@shared/base/seats'
import type { Person } from '@shared/decks/deck'
import { NOBODY } from '@shared/decks/own-deck'
import type { LiveMatch } from '../matches'

const UNSEEN: Person = { name: '', portrait: NOBODY, facts: [] }

/** The cards that one seat can see, by card id. In a quiz their facts are the answers. */
export function facesSeen(match: LiveMatch, seat: Seat | null): Record<number, Person> {
  const { deck, quiz } = match.game
  const faces = (deck?.seenFrom(match.state, seat) ?? []).map((card): [number, Person] => {
    const { name, portrait, facts } = match.person(card)
    return [card, { name, portrait, facts: quiz ? [] : facts }]
  })
  return Object.fromEntries(faces)
}

/** What a panel, a tablet or a screen is sent, by card id. */
export function peopleShown(match?: LiveMatch | null): Person[] {
  if (!match) return []
  return match.readFor(null, () => {
    if (!match.game.quiz) return match.people
    const seen = facesSeen(match, null)
    return match.people.map((_, card) => seen[card] ?? UNSEEN)
  })
}
