import type { Ladder } from '@shared/league/figures'
import type { PhoneStandings } from '@shared/protocol/phone-table'
import { derived } from '../../platform/changes'
import type { Basics } from '../basics'
import { tonightsSeason } from '../league'
import { tournamentView } from '../tournaments'
import { leagueRanking, tournamentRanking, type Ranking } from './ranking'
import type { Room } from './room'
import { followsTournament } from './table-view'

/** What all phones share of the standings. Each is worked out once after a change. */
export class Rankings {
  private readonly ofLeague: () => Ranking
  private readonly ofTournament: () => Ranking | null
  private editions = 0

  constructor(
    basics: Basics,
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
    this.ofTournament = derived(() => {
      const view = tournamentView(basics, 'screen')
      return view && tournamentRanking(view, (this.editions += 1))
    })
  }

  rankingFor(playerId: string): Ranking {
    return (followsTournament(this.room(), playerId) && this.ofTournament()) || this.ofLeague()
  }

  standingsFor(playerId: string): PhoneStandings | null {
    const standings = this.rankingFor(playerId).around(playerId)
    return standings.count > 0 ? standings : null
  }
}
