import type { Person } from '@shared/decks/deck'
import { factsUnder } from '@shared/decks/own-deck'
import type { SentCard } from '@shared/protocol/guest-cards'
import { anyInitials } from '@renderer/ui/any-portrait'

export interface Draft extends SentCard {
  portrait: string
  /** The guest's name in the room, so that a phone which changes hands starts afresh. */
  owner: string
  /** It is kept until it is approved, so that a declined card need not be typed again. */
  sent: boolean
}

export function freshDraft(
  owner: string,
  { deckId, labels }: Pick<Draft, 'deckId' | 'labels'>,
  from?: Person | null,
): Draft {
  const person = from ?? { name: owner, portrait: anyInitials(), facts: [] }
  return { ...person, facts: factsUnder(labels, person), owner, deckId, labels, sent: false }
}

/** A fact follows its label. A label that was only reworded is known by its place. */
export function relabelled(draft: Draft, labels: string[]): Draft {
  const facts = labels.map((label, place) => {
    const isReworded =
      labels.length === draft.labels.length && !labels.includes(draft.labels[place] ?? '')
    const from = draft.labels.indexOf(label)
    return draft.facts[from < 0 && isReworded ? place : from] ?? ''
  })
  return { ...draft, labels, facts }
}
