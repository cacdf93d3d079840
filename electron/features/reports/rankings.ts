import type { Ladder } from '@shared/league/figures'
import type { LadderRow, PhoneStandings } from '@shared/protocol/phone-table'
import { derived } from '../../platform/changes'
import type { Basics } from '../basics'
import { tonightsSeason } from '../league'
import { idsOnShow, tournamentView } from '../tournaments'
import { leagueRanking, tournamentRanking, type Ranking } from './ranking'
import type { Room } from './room'
import { followedBy } from './table-view'

/** What all phones share of the standings. Each is worked out once after a change. */
export class Rankings {
  private readonly ofLeague: () => Ranking
  /** By id. */
  private readonly ofTournaments: () => Map<string, Ranking>
  private editions = 0

  constructor(
    private readonly basics: Basics,
    private readonly room: () => Room,
    ladder: () => Ladder,
  ) {
    const { store } = basics
    const edition = derived(() => {
      ladder()
      return (this.editions += 1)
    })
    this.ofLeague = derived(() => {
      // It reads a name when it is first asked for that row, and keeps it.
      store.editions.league()
      return leagueRanking(store, ladder(), tonightsSeason(basics)?.name ?? null, edition())
    })
    this.ofTournaments = derived(() => {
      const views = idsOnShow(basics).flatMap((id) => tournamentView(basics, 'screen', id) ?? [])
      return new Map(views.map((view) => [view.id, tournamentRanking(view, (this.editions += 1))]))
    })
  }

  rankingFor(playerId: string): Ranking {
    const followed = followedBy(this.room(), playerId)
    return (followed && this.ofTournaments().get(followed.id)) ?? this.ofLeague()
  }

  standingsFor(playerId: string): PhoneStandings | null {
    const standings = this.rankingFor(playerId).around(playerId)
    return standings.count > 0 ? { ...standings, rows: this.withTokens(standings.rows) } : null
  }

  pageFor(playerId: string, page: number): LadderRow[] {
    return this.withTokens(this.rankingFor(playerId).page(page))
  }

  private withTokens(rows: LadderRow[]): LadderRow[] {
    const tokens = this.basics.store.playerTokens.byName()
    return rows.map((row) => {
      const token = tokens.get(row.name)
      return token ? { ...row, token: { colour: token.colour, mark: token.mark } } : row
    })
  }
}
