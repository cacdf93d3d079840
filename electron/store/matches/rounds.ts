import type { RoundScore } from '@shared/engine/result'
import type { Queries } from '../queries'

interface LineRow {
  round: number
  seat: number
  points: number
  counts: string
}

export class RoundStore {
  constructor(private readonly sql: Queries) {}

  /** Rounds are numbered from 1. */
  add(matchId: string, round: number, { title, lines }: RoundScore): void {
    this.sql.run('INSERT INTO rounds VALUES (?, ?, ?)', matchId, round, title)
    for (const { seat, points, counts } of lines) {
      const values = [matchId, round, seat, points, JSON.stringify(counts)]
      this.sql.run('INSERT INTO round_scores VALUES (?, ?, ?, ?, ?)', ...values)
    }
  }

  dropAfter(matchId: string, round: number): void {
    this.sql.run('DELETE FROM rounds WHERE match_id = ? AND round > ?', matchId, round)
  }

  of(matchId: string): RoundScore[] {
    const rounds = this.sql.all<{ round: number; title: string }>(
      'SELECT round, title FROM rounds WHERE match_id = ? ORDER BY round',
      matchId,
    )
    const lines = this.sql.all<LineRow>(
      'SELECT round, seat, points, counts FROM round_scores WHERE match_id = ? ORDER BY round, seat',
      matchId,
    )
    return rounds.map(({ round, title }) => ({
      title,
      lines: lines
        .filter((line) => line.round === round)
        .map(({ seat, points, counts }) => ({
          seat,
          points,
          counts: JSON.parse(counts) as Record<string, number>,
        })),
    }))
  }
}
