import type { Feat } from '@shared/engine/game'
import type { Queries } from '../queries'

export class FeatStore {
  constructor(private readonly sql: Queries) {}

  replace(matchId: string, feats: Feat[]): void {
    this.sql.run('DELETE FROM feats WHERE match_id = ?', matchId)
    const add = 'INSERT INTO feats VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1'
    for (const { seat, kind } of feats) this.sql.run(add, matchId, seat, kind)
  }

  of(matchId: string): (Feat & { count: number })[] {
    return this.sql.all('SELECT seat, feat AS kind, count FROM feats WHERE match_id = ?', matchId)
  }
}
