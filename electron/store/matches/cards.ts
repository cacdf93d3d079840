import { createHash } from 'node:crypto'
import type { Fact, Person } from '@shared/decks/deck'
import { NOBODY } from '@shared/decks/own-deck'
import type { Queries } from '../queries'

export interface DealtCard extends Person {
  /** For one of the host's own, so that it can be found again and erased. */
  from?: { deckId: string; cardId: string }
}

/** One form of one of the host's own cards. */
export interface CardCopy {
  place: 'deck' | 'waiting' | 'match'
  deckId: string
  cardId: string
  name: string
  portrait: string
  facts: string[]
}

const AMONG_IDS = 'card_id IN (SELECT value FROM json_each(@ids))'
const DEALT = 'match_cards JOIN card_versions ON id = version_id'

/** A match keeps the version of each card that it used, so that editing a deck never changes it. */
export class CardStore {
  constructor(private readonly sql: Queries) {}

  keep(matchId: string, people: readonly DealtCard[]): void {
    for (const [card, { name, portrait, facts, from }] of people.entries()) {
      const version = [name, portrait, JSON.stringify(facts), from?.deckId, from?.cardId]
      const digest = createHash('sha256').update(JSON.stringify(version)).digest()
      this.sql.run(
        `INSERT OR IGNORE INTO card_versions (digest, name, portrait, facts, deck_id, card_id)
         VALUES (?, ?, ?, ?, ?, ?)`,
        digest,
        ...version,
      )
      this.sql.run(
        'INSERT INTO match_cards SELECT ?, ?, id FROM card_versions WHERE digest = ?',
        matchId,
        card,
        digest,
      )
    }
  }

  /** Null if the match had none of the host's own people. */
  deckOf(matchId: string): string | null {
    const [row] = this.sql.all<{ deckId: string }>(
      `SELECT deck_id AS deckId FROM match_cards JOIN card_versions ON id = version_id
       WHERE match_id = ? AND deck_id IS NOT NULL LIMIT 1`,
      matchId,
    )
    return row?.deckId ?? null
  }

  /** By card id. Empty for a game without people. */
  of(matchId: string): Person[] {
    const rows = this.sql.all<{ name: string; portrait: string; facts: string }>(
      `SELECT name, portrait, facts FROM ${DEALT} WHERE match_id = ? ORDER BY card`,
      matchId,
    )
    return rows.map((row) => ({ ...row, facts: JSON.parse(row.facts) as Fact[] }))
  }

  /**
   * The names that the rules go by. A face that an erasure put there has none, since a clue that was
   * legal when it was given must not become a name on the table.
   */
  namesIn(matchId: string): string[] {
    const sql = `SELECT iif(digest IS NULL, '', name) AS name FROM ${DEALT}
                 WHERE match_id = ? ORDER BY card`
    return this.sql.all<{ name: string }>(sql, matchId).map(({ name }) => name)
  }

  /** By card id: which of the deck's cards it is, unless erased, and who sent it, if a guest did. */
  sourcesIn(matchId: string): { id: string; senderId: string | null }[] {
    return this.sql.all(
      `SELECT coalesce(card_id, '') AS id,
              (SELECT player_id FROM guest_cards WHERE guest_cards.id = card_id) AS senderId
       FROM ${DEALT} WHERE match_id = ? ORDER BY card`,
      matchId,
    )
  }

  copies(): CardCopy[] {
    const rows = this.sql.all<Omit<CardCopy, 'facts'> & { facts: string }>(
      `SELECT 'deck' AS place, deck_id AS deckId, id AS cardId, name, portrait, facts FROM deck_cards
       UNION ALL SELECT 'waiting', deck_id, id, name, portrait, facts FROM guest_cards
                 WHERE name NOT NULL
       UNION ALL SELECT 'match', deck_id, card_id, name, portrait, facts FROM card_versions
                 WHERE card_id NOT NULL`,
    )
    // Outside a deck, each fact has its label with it.
    const textOf = (fact: string | Fact): string => (typeof fact === 'string' ? fact : fact.text)
    return rows.map((row) => ({
      ...row,
      facts: (JSON.parse(row.facts) as (string | Fact)[]).map(textOf),
    }))
  }

  wasDealt(cardId: string): boolean {
    return this.sql.get('SELECT 1 FROM card_versions WHERE card_id = ?', cardId) !== undefined
  }

  matchesWith(cardIds: string[]): string[] {
    if (!cardIds.some((id) => this.wasDealt(id))) return []
    const rows = this.sql.all<{ matchId: string }>(
      `SELECT DISTINCT match_id AS matchId FROM ${DEALT} WHERE ${AMONG_IDS}`,
      { ids: JSON.stringify(cardIds) },
    )
    return rows.map(({ matchId }) => matchId)
  }

  placesIn(matchId: string, cardIds: string[]): number[] {
    const rows = this.sql.all<{ card: number }>(
      `SELECT card FROM ${DEALT} WHERE match_id = @matchId AND ${AMONG_IDS}`,
      { matchId, ids: JSON.stringify(cardIds) },
    )
    return rows.map(({ card }) => card)
  }

  /** Gives one of a match's cards another face, as if it had always had it. */
  standIn(matchId: string, card: number, { name, portrait, facts }: Person): void {
    const { lastInsertRowid } = this.sql.run(
      'INSERT INTO card_versions (name, portrait, facts) VALUES (?, ?, ?)',
      name,
      portrait,
      JSON.stringify(facts),
    )
    this.sql.run(
      'UPDATE match_cards SET version_id = ? WHERE match_id = ? AND card = ?',
      lastInsertRowid,
      matchId,
      card,
    )
  }

  /** Blanks every version. The digest goes too, since a guess could be checked against it. */
  erase(cardIds: string[]): void {
    this.sql.run(
      `UPDATE card_versions SET digest = NULL, name = 'Erased card', portrait = @portrait,
                                facts = '[]', deck_id = NULL, card_id = NULL
       WHERE ${AMONG_IDS}`,
      { portrait: NOBODY, ids: JSON.stringify(cardIds) },
    )
  }
}
