import type { Dispute } from '@shared/protocol/decisions'
import { derived } from '../../platform/changes'
import type { Queries } from '../queries'

export type NewDecision = { id: string; sittingId: string; madeAt: number } & (
  | { kind: 'coin' | 'player'; drawn: number }
  | { kind: 'vote'; about: Dispute['about']; question: string | null }
)

export type StoredDecision = NewDecision & {
  number: number
  /** Its place among the sitting's decisions of its kind, from 1. */
  nth: number
  /** Those drawn from, or involved. Both are null for somebody who has been erased. */
  players: { id: string | null; name: string | null }[]
  /** For each choice of a vote that has been counted. */
  votes: number[] | null
  hands: number
}

export type StoredVote = Extract<StoredDecision, { kind: 'vote' }>

const DECISIONS = `
  SELECT number, id, sitting_id AS sittingId, made_at AS madeAt, kind, drawn, about, question,
         votes, hands,
         (SELECT count(*) FROM decisions AS earlier
          WHERE earlier.sitting_id = decisions.sitting_id AND earlier.kind = decisions.kind
            AND earlier.number <= decisions.number) AS nth,
         (SELECT json_group_array(json_object('id', players.id, 'name', name) ORDER BY position)
          FROM decision_players LEFT JOIN players ON players.id = player_id
          WHERE decision_id = decisions.id) AS players
  FROM decisions`

const IS_OPEN = `kind = 'vote' AND votes IS NULL`

/** The log of coins, random players and votes at games that are not dealt. */
export class DecisionStore {
  readonly openVotes = derived(() => this.read(IS_OPEN) as StoredVote[])

  /** Those that are settled, of the sittings that have a table. Newest first. */
  readonly atTables = derived(() =>
    this.read(
      `sitting_id IN (SELECT id FROM sittings WHERE seated) AND NOT (${IS_OPEN}) ORDER BY number DESC`,
    ),
  )

  constructor(private readonly sql: Queries) {}

  /** Those that are settled, newest first. */
  before(number: number, limit: number): StoredDecision[] {
    return this.read(`number < ? AND NOT (${IS_OPEN}) ORDER BY number DESC LIMIT ?`, number, limit)
  }

  /** Call it within a transaction. */
  add(decision: NewDecision, playerIds: string[]): void {
    this.sql.run(
      `INSERT INTO decisions (id, sitting_id, made_at, kind, drawn, about, question)
       VALUES (@id, @sittingId, @madeAt, @kind, @drawn, @about, @question)`,
      { drawn: null, about: null, question: null, ...decision },
    )
    for (const [position, playerId] of playerIds.entries()) {
      this.sql.run('INSERT INTO decision_players VALUES (?, ?, ?)', decision.id, position, playerId)
    }
  }

  saveCount(id: string, votes: number[], hands: number): void {
    const sql = 'UPDATE decisions SET votes = ?, hands = ? WHERE id = ?'
    this.sql.run(sql, JSON.stringify(votes), hands, id)
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM decisions WHERE id = ?', id)
  }

  private read(which: string, ...values: unknown[]): StoredDecision[] {
    return this.sql
      .all<{ players: string; votes: string | null }>(`${DECISIONS} WHERE ${which}`, ...values)
      .map(({ players, votes, ...row }) => ({
        ...(row as StoredDecision),
        players: JSON.parse(players) as StoredDecision['players'],
        votes: JSON.parse(votes ?? 'null') as StoredDecision['votes'],
      }))
  }
}
