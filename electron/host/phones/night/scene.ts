import { titleOf } from '@shared/games/titles'
import type { Seating, Session } from '@shared/protocol/evening'
import type { Blank } from '@shared/protocol/phone-night'
import type { TournamentView } from '@shared/protocol/tournaments'
import { Night } from '../../night'
import type { Services } from '../../services'
import { tournamentView } from '../../tournament/view'
import { isLeagueNight } from './check-in'
import { reviewSlips, type Slip } from './slips'
import { heatStation, leagueStations, playerIdsAt, tableIdOf, type Station } from './stations'
import { entriesIn, type Entry } from './whereabouts'

/** Beyond this, a table waits for the referee before it reports another game. */
const MOST_WAITING = 3

/** Every table and slip in the room at one moment, indexed so that one player's are found at once. */
export class Scene {
  readonly madeAt: number
  readonly session: Session | undefined
  readonly night: Night | null
  readonly isLeagueNight: boolean
  readonly seating: Seating | null
  readonly tournament: TournamentView | null
  /** By player. */
  readonly entries: Map<string, Entry>
  /** Whether the latest league round was seated after all of the tournament's results. */
  readonly seatedSinceHeats: boolean
  /** Oldest first. */
  readonly slips: Slip[]
  private readonly stationsByPlayer = new Map<string, Station[]>()
  private readonly slipsByStation = new Map<Station, Slip[]>()
  private readonly tableIds = new Map<Station, string>()

  constructor(services: Pick<Services, 'store' | 'world'>) {
    const { store, world } = services
    this.madeAt = world.uptime()
    const session = (this.session = store.sessions.current(world.now()))
    const night = (this.night = session ? new Night(store, session.id) : null)
    const seating = (this.seating = night?.seating ?? null)
    const tournament = (this.tournament = tournamentView(services, 'screen'))
    this.isLeagueNight = isLeagueNight(services)
    this.entries = tournament ? entriesIn(tournament) : new Map<string, Entry>()
    const ofHeats = new Set(tournament?.heats.map(({ resultId }) => resultId))
    const lastHeat = night?.results.find(({ id }) => ofHeats.has(id))
    this.seatedSinceHeats = (night?.rounds.at(-1)?.seatedAt ?? 0) > (lastHeat?.playedAt ?? 0)

    const stations = [
      ...(night && seating ? leagueStations(night, [...seating.awaited, ...seating.tables]) : []),
      ...(tournament?.heats.map((heat) => heatStation(tournament, heat)) ?? []),
    ]
    const rows = store.slips.of(session?.id ?? null, tournament?.id ?? null)
    this.slips = reviewSlips(store, rows, stations)
    for (const slip of this.slips) file(this.slipsByStation, slip.station, slip)
    for (const station of stations) {
      for (const id of playerIdsAt(station)) file(this.stationsByPlayer, id, station)
    }
  }

  /** In order of play. */
  stationsOf(playerId: string): Station[] {
    return this.stationsByPlayer.get(playerId) ?? []
  }

  slipsAt(station: Station): Slip[] {
    return this.slipsByStation.get(station) ?? []
  }

  /** The game that a table would report next, if it can report one. A heat has only one. */
  nextTurn(station: Station): number | null {
    const slips = this.slipsAt(station).filter(({ row }) => !row.rejected || row.resultId)
    const waiting = slips.filter((slip) => slip.waiting).length
    if (!station.open || waiting >= (station.heat ? 1 : MOST_WAITING)) return null
    return 1 + Math.max(station.results + waiting, ...slips.map(({ row }) => row.turn))
  }

  tableId(station: Station): string {
    const id = this.tableIds.get(station) ?? tableIdOf(station)
    this.tableIds.set(station, id)
    return id
  }

  blank(station: Station, turn: number): Blank {
    const { title, game, heat, sides } = station
    return {
      tableId: this.tableId(station),
      turn,
      title,
      sides: sides.map(({ name }) => name),
      game: game && titleOf(game),
      fixed: heat !== null,
    }
  }
}

function file<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}
