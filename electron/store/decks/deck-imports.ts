import type { Meaning } from '@shared/protocol/deck-imports'
import type { Queries } from '../queries'

/** Which card each imported row became, so that importing its sheet again undoes no edit. */
export class DeckImportStore {
  constructor(private readonly sql: Queries) {}

  cardsByRow(deckId: string): Map<string, string> {
    const rows = this.sql.all<{ digest: string; cardId: string }>(
      'SELECT digest, card_id AS cardId FROM deck_imports WHERE deck_id = ?',
      deckId,
    )
    return new Map(rows.map(({ digest, cardId }) => [digest, cardId]))
  }

  /** As `note`, but what this deck has noted itself stands. */
  learn(deckId: string, digest: string, cardId: string): void {
    this.sql.run('INSERT OR IGNORE INTO deck_imports VALUES (?, ?, ?)', deckId, digest, cardId)
  }

  note(deckId: string, digest: string, cardId: string): void {
    this.sql.run('INSERT OR REPLACE INTO deck_imports VALUES (?, ?, ?)', deckId, digest, cardId)
  }

  /** What the host has said of a sheet's columns, so that they are asked once. */
  meanings(deckId: string): Map<string, Meaning> {
    const rows = this.sql.all<{ digest: string; role: Meaning }>(
      'SELECT digest, role FROM deck_columns WHERE deck_id = ?',
      deckId,
    )
    return new Map(rows.map(({ digest, role }) => [digest, role]))
  }

  noteMeaning(deckId: string, digest: string, meaning: Meaning): void {
    this.sql.run('INSERT OR REPLACE INTO deck_columns VALUES (?, ?, ?)', deckId, digest, meaning)
  }
}
