import { nameKey } from '@shared/base/text'
import type { DeckHeading, OwnCard, OwnDeck } from '@shared/decks/own-deck'
import type { DeckRow } from '@shared/protocol/decks'
import type { Queries } from '../queries'

type Row = Omit<DeckRow, 'labels' | 'realPeople'> & { labels: string; realPeople: number }

type CardRow = Omit<OwnCard, 'facts'> & { facts: string }

const CARDS = 'SELECT id, name, portrait, facts FROM deck_cards'

const DECKS = `
  SELECT id, name, labels, real_people AS realPeople,
         (SELECT count(*) FROM deck_cards WHERE deck_id = decks.id) AS cards
  FROM decks`

export class DeckStore {
  constructor(private readonly sql: Queries) {}

  list(): DeckRow[] {
    return this.sql.all<Row>(`${DECKS} ORDER BY name_key`).map(parsed)
  }

  byName(name: string): DeckRow | undefined {
    const row = this.sql.get<Row>(`${DECKS} WHERE name_key = ?`, nameKey(name))
    return row && parsed(row)
  }

  heading(id: string): DeckRow | undefined {
    const row = this.sql.get<Row>(`${DECKS} WHERE id = ?`, id)
    return row && parsed(row)
  }

  /** With its cards, in the order that they were added. */
  byId(id: string): OwnDeck | undefined {
    const heading = this.heading(id)
    if (!heading) return undefined
    const cards = this.sql.all<CardRow>(`${CARDS} WHERE deck_id = ? ORDER BY number`, id)
    return { ...heading, cards: cards.map(parsedCard) }
  }

  card(id: string): OwnCard | undefined {
    const row = this.sql.get<CardRow>(`${CARDS} WHERE id = ?`, id)
    return row && parsedCard(row)
  }

  hasCard(id: string): boolean {
    return this.sql.get('SELECT 1 FROM deck_cards WHERE id = ?', id) !== undefined
  }

  put({ id, name, labels, realPeople }: DeckHeading): void {
    this.sql.run(
      `INSERT INTO decks VALUES (@id, @name, @key, @labels, @real)
       ON CONFLICT (id) DO UPDATE
       SET name = @name, name_key = @key, labels = @labels, real_people = @real`,
      { id, name, key: nameKey(name), labels: JSON.stringify(labels), real: Number(realPeople) },
    )
  }

  putCard(deckId: string, { id, name, portrait, facts }: OwnCard): void {
    this.sql.run(
      `INSERT INTO deck_cards (id, deck_id, name, portrait, facts)
       VALUES (@id, @deckId, @name, @portrait, @facts)
       ON CONFLICT (id) DO UPDATE SET name = @name, portrait = @portrait, facts = @facts`,
      { id, deckId, name, portrait, facts: JSON.stringify(facts) },
    )
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM decks WHERE id = ?', id)
  }

  deleteCard(id: string): void {
    this.sql.run('DELETE FROM deck_cards WHERE id = ?', id)
  }
}

function parsed(row: Row): DeckRow {
  return { ...row, labels: JSON.parse(row.labels) as string[], realPeople: row.realPeople === 1 }
}

function parsedCard(row: CardRow): OwnCard {
  return { ...row, facts: JSON.parse(row.facts) as string[] }
}
