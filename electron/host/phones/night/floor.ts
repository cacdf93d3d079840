import { titleOf } from '@shared/games/titles'
import { knownGames } from '@shared/league/known-games'
import type { Ladder } from '@shared/league/reports'
import type { KnownGame } from '@shared/protocol/league'
import type { PhoneStandings } from '@shared/protocol/phone-night'
import type { WaitingSlip } from '@shared/protocol/slips'
import type { RoundTimer } from '@shared/protocol/tournaments'
import { tonightsSeason } from '../../evening-view'
import type { Services } from '../../services'
import type { Topic } from '../../topics'
import { Scene } from './scene'
import { leagueRanking, tournamentRanking, type Ranking } from './standings'
import { followsTournament } from './table-view'

const RESULTS_SEARCHED = 100
const GAMES_OFFERED = 30

interface WorkedOut {
  scene?: Scene
  league?: Ranking
  tournament?: Ranking
  games?: KnownGame[]
}

/** What all phones share of the tables and the standings. It is worked out once after each change. */
export class Floor {
  private ladder: Ladder = { playerIds: [], places: [], played: [], points: [] }
  private edition = 0
  private known: WorkedOut = {}
  private hadSlips = true

  constructor(private readonly services: Pick<Services, 'store' | 'world'>) {}

  get scene(): Scene {
    return (this.known.scene ??= new Scene(this.services))
  }

  /** Oldest first. With no slip, the tables are not looked at. */
  get waiting(): WaitingSlip[] {
    this.hadSlips = this.anySlips()
    if (!this.hadSlips) return []
    return this.scene.slips.filter((slip) => slip.waiting).map((slip) => slip.forReferee)
  }

  get games(): KnownGame[] {
    return (this.known.games ??= knownGames(this.services.store.results.page({}, RESULTS_SEARCHED))
      .slice(0, GAMES_OFFERED)
      .map((known) => ({ ...known, game: titleOf(known.game) })))
  }

  get timer(): RoundTimer | null {
    const { tournament, madeAt } = this.scene
    if (!tournament?.timer?.running) return tournament?.timer ?? null
    const leftMs = tournament.timer.leftMs - Math.round(this.services.world.uptime() - madeAt)
    return { leftMs: Math.max(0, leftMs), running: true }
  }

  /** Comes before a publication, and says whether that has to include the slips as well. */
  review(topics: Topic[]): boolean {
    const tablesChanged = topics.includes('tournament')
    if (topics.includes('board') || (tablesChanged && !topics.includes('evening')))
      this.edition += 1
    if (topics.includes('slips')) this.known.scene = undefined
    if (!tablesChanged) return false
    this.known = {}
    return !topics.includes('slips') && (this.hadSlips || this.anySlips())
  }

  /** The last ladder stays up until the league's thread has worked out the next. */
  rank(ladder: Ladder): void {
    this.ladder = ladder
    this.known.league = undefined
  }

  rankingFor(playerId: string): Ranking {
    const { known, scene, services } = this
    if (scene.tournament && followsTournament(scene, playerId)) {
      return (known.tournament ??= tournamentRanking(scene.tournament))
    }
    const season = (): string | null => tonightsSeason(services)?.name ?? null
    return (known.league ??= leagueRanking(services.store, this.ladder, season()))
  }

  standingsFor(playerId: string): PhoneStandings | null {
    const standings = this.rankingFor(playerId).around(playerId, this.edition)
    return standings.count > 0 ? standings : null
  }

  private anySlips(): boolean {
    const { store, world } = this.services
    const sessionId = store.sessions.current(world.now())?.id ?? null
    return store.slips.any(sessionId, store.settings.recall('openTournament') ?? null)
  }
}
