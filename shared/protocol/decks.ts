import { z } from 'zod'
import { emptyOr, lineOfText } from '../base/fields'
import { DECK_LIMITS, type DeckHeading, type OwnDeck } from '../decks/own-deck'
import { id } from './fields'

export const deckName = lineOfText('A deck’s name')
export const factLabel = lineOfText('A label', DECK_LIMITS.labelLength)

export const cardFields = {
  name: lineOfText('The name on a card'),
  /** Left out, a new card shows initials, and an old one keeps what it has. */
  portrait: z.string().max(200).optional(),
  facts: z.array(emptyOr(lineOfText('A fact', DECK_LIMITS.factLength))).max(DECK_LIMITS.labels),
}

function labelList<Label extends z.ZodType>(label: Label): z.ZodArray<Label> {
  const { labels } = DECK_LIMITS
  return z
    .array(label)
    .refine((list) => list.length <= labels, `A card has room for ${labels} facts.`)
}

export const deckSchemas = {
  'deck.create': z.object({
    name: deckName,
    labels: labelList(factLabel),
    realPeople: z.boolean().default(true),
  }),
  /** A null `deckId` copies the built-in deck. Without a name, the copy is given a number. */
  'deck.copy': z.object({ deckId: id.nullable(), name: deckName.optional() }),
  'deck.change': z.object({
    deckId: id,
    name: deckName.optional(),
    realPeople: z.boolean().optional(),
    /** `from` is the label whose facts it takes over, or null for a new one. */
    labels: labelList(z.object({ label: factLabel, from: factLabel.nullable() })).optional(),
  }),
  'deck.read': z.object({ deckId: id }),
  'deck.delete': z.object({ deckId: id }),
  'card.save': z.object({
    deckId: id,
    /** Without one, it adds a card. */
    cardId: id.optional(),
    /** The id for an added card, in place of the command's. Saved again, it is still one card. */
    newId: id.optional(),
    /** The labels that the facts were written under, to be refused if they have changed. */
    labels: labelList(factLabel).optional(),
    ...cardFields,
  }),
  'card.delete': z.object({ deckId: id, cardId: id }),
}

export interface DeckReplies {
  'deck.create': { deckId: string }
  'deck.copy': { deckId: string }
  'deck.read': OwnDeck
  'card.save': { cardId: string }
}

export interface DeckRow extends DeckHeading {
  cards: number
}
