import type { OwnCard, OwnDeck } from '@shared/decks/own-deck'
import { photoIn } from '@shared/decks/photos'
import { cardFields } from '@shared/protocol/decks'
import type { Relabelling } from '../labels'

export type Field = 'name' | 'portrait' | `fact:${string}`

/** Only the fields that were touched, so that a guest's own change to another shows through. */
export type Typed = Partial<Record<Field, string>>

export function factField(label: string): Field {
  return `fact:${label}`
}

export function withTyped(id: string, labels: string[], typed: Typed, saved?: OwnCard): OwnCard {
  return {
    id,
    name: typed.name ?? saved?.name ?? '',
    portrait: typed.portrait ?? saved?.portrait ?? '',
    facts: labels.map((label, index) => typed[factField(label)] ?? saved?.facts[index] ?? ''),
  }
}

/** What the deck does not hold yet. A field still being typed in keeps its last space. */
export function unsavedPart(deck: OwnDeck, saved: OwnCard, typed: Typed, isOpen = false): Typed {
  const held: [Field, string | undefined][] = [
    ['name', saved.name],
    ['portrait', saved.portrait],
    ...deck.labels.map((label, index): [Field, string | undefined] => [
      factField(label),
      saved.facts[index],
    ]),
  ]
  const part: Typed = {}
  for (const [field, text] of held) {
    const entered = typed[field]
    if (entered !== undefined && (isOpen ? entered : entered.trim()) !== text) part[field] = entered
  }
  return part
}

export function relabelled(typed: Typed, labels: Relabelling[]): Typed {
  const moved: Typed = { name: typed.name, portrait: typed.portrait }
  for (const { label, from } of labels) {
    if (from !== null) moved[factField(label)] = typed[factField(from)]
  }
  return moved
}

/** Nothing has been put on it but initials or a drawing. */
export function isBlank({ name, portrait, facts }: OwnCard): boolean {
  return [name, ...facts].join('').trim() === '' && photoIn(portrait) === null
}

/** Why the host would refuse it. */
export function faultIn(card: OwnCard, labels: string[]): { field: Field; message: string } | null {
  const [ofName] = cardFields.name.safeParse(card.name).error?.issues ?? []
  if (ofName) return { field: 'name', message: ofName.message }
  const [ofFact] = cardFields.facts.safeParse(card.facts).error?.issues ?? []
  if (!ofFact) return null
  return { field: factField(labels[Number(ofFact.path[0])] ?? ''), message: ofFact.message }
}
