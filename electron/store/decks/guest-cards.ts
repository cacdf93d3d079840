import type { Person } from '@shared/decks/deck'
import type { Queries } from '../queries'

export interface GuestCard {
  /** The id that it has, or will have, in the deck. */
  id: string
  deckId: string
  playerId: string
  /** Goes up with every card that anybody sends. */
  sending: number
  status: 'waiting' | 'approved' | 'declined'
  waiting: Person | null
}

type Row = Omit<GuestCard, 'waiting'> & { waiting: string | null }

const CARDS = `
  SELECT id, deck_id AS deckId, player_id AS playerId, sending, status,
         iif(status = 'waiting',
             json_object('name', name, 'portrait', portrait, 'facts', json(facts)), NULL) AS waiting
  FROM guest_cards`

/** Whose each guest's card is, and what is on it for as long as it waits for the referee. */
export class GuestCardStore {
  constructor(private readonly sql: Queries) {}

  byId(id: string): GuestCard | undefined {
    return this.select('id = ?', id)[0]
  }

  /** Newest first. */
  of(playerId: string): GuestCard[] {
    return this.select('player_id = ?', playerId).reverse()
  }

  inDeck(deckId: string): GuestCard[] {
    return this.select('deck_id = ?', deckId)
  }

  /** Oldest first. */
  waiting(): GuestCard[] {
    return this.select('status = ?', 'waiting')
  }

  send(owner: Pick<GuestCard, 'id' | 'deckId' | 'playerId'>, person: Person): void {
    this.sql.run(
      `INSERT OR REPLACE INTO guest_cards (id, deck_id, player_id, status, name, portrait, facts)
       VALUES (@id, @deckId, @playerId, 'waiting', @name, @portrait, @facts)`,
      { ...owner, ...person, facts: JSON.stringify(person.facts) },
    )
  }

  /** `labels` pairs each of the deck's new labels with the one that it was. */
  relabel(deckId: string, labels: { label: string; from: string | null }[]): void {
    for (const { id, waiting } of this.inDeck(deckId)) {
      if (!waiting) continue
      const facts = labels.flatMap(({ label, from }) =>
        waiting.facts.filter((fact) => fact.label === from).map(({ text }) => ({ label, text })),
      )
      this.sql.run('UPDATE guest_cards SET facts = ? WHERE id = ?', JSON.stringify(facts), id)
    }
  }

  /** Forgets what was waiting, if anything was. */
  settle(id: string, status: 'approved' | 'declined'): void {
    this.sql.run(
      `UPDATE guest_cards SET status = ?, name = NULL, portrait = NULL, facts = NULL
       WHERE id = ? AND status = 'waiting'`,
      status,
      id,
    )
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM guest_cards WHERE id = ?', id)
  }

  private select(condition: string, value: string): GuestCard[] {
    return this.sql.all<Row>(`${CARDS} WHERE ${condition} ORDER BY sending`, value).map((row) => ({
      ...row,
      waiting: row.waiting === null ? null : (JSON.parse(row.waiting) as Person),
    }))
  }
}
