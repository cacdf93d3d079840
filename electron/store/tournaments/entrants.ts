import { shortened } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import { derivedForLast } from '../../platform/changes'
import type { Queries } from '../queries'

export interface StoredEntrant {
  id: string
  /** The team's name, or else its players'. A match file takes it as a player's name. */
  name: string
  players: Named[]
}

interface Row extends Named {
  entrantId: string
  teamName: string | null
}

export class EntrantStore {
  /** Every result asks for them several times, to seat the heats that follow it. */
  private readonly kept = derivedForLast((tournamentId: string) => this.read(tournamentId))

  constructor(private readonly sql: Queries) {}

  /** By entrant number. */
  of(tournamentId: string): StoredEntrant[] {
    return [...this.kept(tournamentId)]
  }

  /** By entrant number, with no name made up from the players'. */
  asEntered(tournamentId: string): { teamName: string | null; playerIds: string[] }[] {
    const entrants = new Map<string, { teamName: string | null; playerIds: string[] }>()
    for (const { entrantId, teamName, id } of this.rowsOf(tournamentId)) {
      entrants.set(entrantId, {
        teamName,
        playerIds: [...(entrants.get(entrantId)?.playerIds ?? []), id],
      })
    }
    return [...entrants.values()]
  }

  private rowsOf(tournamentId: string): Row[] {
    return this.sql.all(
      `SELECT entrant_id AS entrantId, team_name AS teamName, players.id, name
       FROM entrants JOIN entrant_players ON entrant_id = entrants.id
       JOIN players ON players.id = player_id
       WHERE tournament_id = ? ORDER BY number, position`,
      tournamentId,
    )
  }

  private read(tournamentId: string): StoredEntrant[] {
    const entrants = new Map<string, StoredEntrant>()
    for (const { entrantId, teamName, id, name } of this.rowsOf(tournamentId)) {
      const players = [...(entrants.get(entrantId)?.players ?? []), { id, name }]
      const joint = teamName ?? players.map((player) => player.name).join(' & ')
      entrants.set(entrantId, { id: entrantId, name: shortened(joint), players })
    }
    return [...entrants.values()]
  }

  /** As the last seed. */
  add(tournamentId: string, id: string, teamName: string | null, playerIds: string[]): void {
    this.sql.run(
      `INSERT INTO entrants SELECT @id, @tournamentId, coalesce(max(number) + 1, 0), @teamName
       FROM entrants WHERE tournament_id = @tournamentId`,
      { id, tournamentId, teamName },
    )
    for (const [position, playerId] of playerIds.entries()) {
      this.sql.run('INSERT INTO entrant_players VALUES (?, ?, ?)', id, position, playerId)
    }
  }

  rename(id: string, teamName: string | null): void {
    this.sql.run('UPDATE entrants SET team_name = ? WHERE id = ?', teamName, id)
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM entrants WHERE id = ?', id)
  }

  reorder(ids: string[]): void {
    for (const [number, id] of ids.entries()) {
      this.sql.run('UPDATE entrants SET number = ? WHERE id = ?', number, id)
    }
  }

  /** The name of a tournament that both players have entered. */
  sharedTournament(a: string, b: string): string | undefined {
    return this.sql.get<{ name: string }>(
      `WITH entries AS (SELECT tournament_id, player_id
                        FROM entrants JOIN entrant_players ON entrant_id = id)
       SELECT setup ->> 'name' AS name FROM tournaments WHERE id IN (
         SELECT tournament_id FROM entries WHERE player_id = ?
         INTERSECT SELECT tournament_id FROM entries WHERE player_id = ?)`,
      a,
      b,
    )?.name
  }
}
