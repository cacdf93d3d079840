import { createHash } from 'node:crypto'
import { nameKey } from '@shared/base/text'
import { photoIn } from '@shared/decks/photos'
import type { CardCopy } from '../../store/matches/cards'
import type { Likeness } from '../../store/settings'

type Traits = (copy: CardCopy) => string[]

/*
 * How a person is known on a card with another id, such as one in a copy of their deck. It is all
 * hashes, since a likeness is stored until their erasure has finished.
 */

/** Two Sams may well both be in Sales and like pizza. */
const FACTS_THAT_PROVE = 3

export function likenessOf(deckId: string, copies: CardCopy[]): Likeness {
  const all = (of: Traits): string[] => [...new Set(approved(copies).flatMap(of))]
  return { deckId, proofs: all(proofsOf), hints: all(hintsOf) }
}

/** A twin in the same deck is no copy: one of the two is probably being deleted as a duplicate. */
export function provenBy({ deckId, proofs }: Likeness): (copy: CardCopy) => boolean {
  const isAmong = among(proofs, proofsOf)
  return (copy) => copy.deckId !== deckId && isAmong(copy)
}

export function hintedAtBy({ hints }: Likeness): (copy: CardCopy) => boolean {
  return among(hints, hintsOf)
}

/** A name or a picture in common is worth telling the host of, but it may be somebody else's. */
export function resembling(copies: CardCopy[]): (copy: CardCopy) => boolean {
  const of: Traits = ({ name, portrait }) => [hash(portrait), hash('name', nameKey(name))]
  return among(approved(copies).flatMap(of), of)
}

/** Until it is approved, what is on a card is only a guest's word for whose it is. */
function approved(copies: CardCopy[]): CardCopy[] {
  return copies.filter(({ place }) => place !== 'waiting')
}

function hintsOf(copy: CardCopy): string[] {
  const facts = factsOn(copy)
  return [hash(copy.portrait), ...(facts.length > 0 ? [hash(nameKey(copy.name), facts)] : [])]
}

function proofsOf(copy: CardCopy): string[] {
  const { portrait } = copy
  const name = nameKey(copy.name)
  const facts = factsOn(copy)
  const traits = photoIn(portrait) === null ? [name] : [name, portrait]
  const withFacts = facts.length < FACTS_THAT_PROVE ? [] : traits.map((one) => hash(one, facts))
  return [hash(name, portrait), ...withFacts]
}

function factsOn({ facts }: CardCopy): string[] {
  return [...new Set(facts.filter(Boolean))].sort()
}

function among(hashes: string[], of: Traits): (copy: CardCopy) => boolean {
  const known = new Set(hashes)
  return (copy) => known.size > 0 && of(copy).some((each) => known.has(each))
}

function hash(...traits: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(traits)).digest('base64url').slice(0, 16)
}
