import { createHash } from 'node:crypto'
import { nameKey } from '@shared/engine/text'
import { photoIn } from '@shared/people/photos'
import type { CardCopy } from '../store/cards'
import type { Likeness } from '../store/settings'

/*
 * How a person is known on a card with another id, such as one in a copy of their deck. It is all
 * hashes, since a likeness is stored until their erasure has finished.
 */

export function likenessOf(deckId: string, copies: CardCopy[], hints = hintsOf): Likeness {
  // Until it is approved, what is on a card is only a guest's word for whose it is.
  const approved = copies.filter(({ place }) => place !== 'waiting')
  const all = (of: (copy: CardCopy) => string[]): string[] => [...new Set(approved.flatMap(of))]
  return { deckId, proofs: all(proofsOf), hints: all(hints) }
}

/** A twin in the same deck is no copy: one of the two is probably being deleted as a duplicate. */
export function provenBy({ deckId, proofs }: Likeness): (copy: CardCopy) => boolean {
  const isAmong = among(proofs, proofsOf)
  return (copy) => copy.deckId !== deckId && isAmong(copy)
}

export function hintedAtBy({ hints }: Likeness): (copy: CardCopy) => boolean {
  return among(hints, hintsOf)
}

export function pictureOf({ portrait }: CardCopy): string[] {
  return [hash('picture', portrait)]
}

/** Two people may share any one of these. */
function hintsOf(copy: CardCopy): string[] {
  return [...pictureOf(copy), hash('name', nameKey(copy.name))]
}

function proofsOf({ name, portrait, facts }: CardCopy): string[] {
  const given = facts.filter(Boolean).sort()
  const withFacts = photoIn(portrait) === null ? [nameKey(name)] : [nameKey(name), portrait]
  return [
    hash(nameKey(name), portrait),
    ...(given.length > 0 ? withFacts.map((trait) => hash(trait, given)) : []),
  ]
}

function among(hashes: string[], of: (copy: CardCopy) => string[]): (copy: CardCopy) => boolean {
  const known = new Set(hashes)
  return (copy) => known.size > 0 && of(copy).some((each) => known.has(each))
}

function hash(...traits: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(traits)).digest('base64url').slice(0, 16)
}
