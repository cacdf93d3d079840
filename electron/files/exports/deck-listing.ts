import type { DeckHeading, OwnCard } from '@shared/decks/own-deck'
import type { ExportFormat } from '@shared/protocol/exports'
import { headingFor } from '../decks/labels'
import { encode, jsonArray } from './formats'

/** One of the host's own, or the built-in one. */
export type ExportedDeck = Omit<DeckHeading, 'id'> & { cards: Omit<OwnCard, 'id'>[] }

/** The names and facts, without the pictures. */
export async function deckListing(
  { labels, cards }: ExportedDeck,
  format: ExportFormat,
): Promise<Uint8Array> {
  const byHeading = (headings: string[], cells: string[]): Record<string, string> =>
    Object.fromEntries(headings.map((heading, index) => [heading, cells[index] ?? '']))
  if (format === 'json') {
    const objects = cards.map(({ name, facts }) => ({ name, facts: byHeading(labels, facts) }))
    return Buffer.from(jsonArray(objects))
  }
  const columns = ['name', ...labels.map(headingFor)]
  const rows = cards.map(({ name, facts }) => byHeading(columns, [name, ...facts]))
  return encode({ title: 'Deck', columns, rows }, format)
}
