import type { NamedToken, PlayerToken } from '@shared/seating/player-tokens'
import { derived, steady } from '../../platform/changes'
import type { Queries } from '../queries'

/** By the player's id. */
type Tokens = ReadonlyMap<string, PlayerToken>

export class PlayerTokenStore {
  readonly held = derived(() => this.read('player_tokens'))
  readonly choices = derived(() => this.read('player_token_choices'))

  /** What each player holds tonight, or else has chosen. */
  readonly byName = steady((): ReadonlyMap<string, NamedToken> => {
    const rows = this.sql.all<NamedToken>(
      `SELECT name, colour, mark FROM (
         SELECT * FROM player_tokens
         UNION ALL
         SELECT * FROM player_token_choices
         WHERE player_id NOT IN (SELECT player_id FROM player_tokens))
       JOIN players ON id = player_id ORDER BY name_key`,
    )
    return new Map(rows.map((row) => [row.name, row]))
  })

  constructor(private readonly sql: Queries) {}

  give(playerId: string, { colour, mark }: PlayerToken): void {
    this.sql.run('INSERT OR REPLACE INTO player_tokens VALUES (?, ?, ?)', playerId, colour, mark)
  }

  choose(playerId: string, token: PlayerToken): void {
    this.give(playerId, token)
    const sql = 'INSERT OR REPLACE INTO player_token_choices VALUES (?, ?, ?)'
    this.sql.run(sql, playerId, token.colour, token.mark)
  }

  release(playerId: string): void {
    this.sql.run('DELETE FROM player_tokens WHERE player_id = ?', playerId)
  }

  erase(playerId: string): void {
    this.release(playerId)
    this.sql.run('DELETE FROM player_token_choices WHERE player_id = ?', playerId)
  }

  private read(table: string): Tokens {
    const sql = `SELECT player_id AS id, colour, mark FROM ${table} ORDER BY colour, mark`
    const rows = this.sql.all<PlayerToken & { id: string }>(sql)
    return new Map(rows.map(({ id, ...token }) => [id, token]))
  }
}
