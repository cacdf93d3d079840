import { at } from '@shared/base/seats'
import type { Named } from '@shared/league/ledger'
import type { Awaited } from '@shared/protocol/tournaments'
import { heatState, seatedAt } from '@shared/tournament/plays'
import type { Tournament } from '@shared/tournament/tournament'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { StoredEntrant } from '../../store/tournaments/entrants'
import type { Basics } from '../basics'
import { isInPlay } from '../sittings'

/** Who is in each of a tournament's heats, and where they are now. */
export class HeatPlayers {
  private readonly entrants: StoredEntrant[]
  private readonly here: Set<string>

  constructor(
    private readonly basics: Basics,
    private readonly tournamentId: string,
    private readonly tournament: Tournament,
  ) {
    const { store, world } = basics
    const session = store.sessions.current(world.now())
    const attendees = session ? store.checkIns.attendees(session.id) : []
    this.entrants = store.entrants.of(tournamentId)
    this.here = new Set(attendees.flatMap(({ id, goneHome }) => (goneHome ? [] : id)))
  }

  /** Those that hold a table for one of its heats. */
  get sittings(): SeatedSitting[] {
    const { sittings } = this.basics.store
    return sittings.seated().filter(({ heat }) => heat?.tournamentId === this.tournamentId)
  }

  /** The tables that any of its entrants is pinned to. Their heats alone are given these, if it can be helped. */
  get reserved(): number[] {
    return this.pinsOf(this.entrants.flatMap(({ players }) => players))
  }

  /**
   * A finished match keeps its table until the host moves on. This is the one that a heat is due at
   * then: its players' pinned table, or else its slot's.
   */
  tableToClear(heat: number, slot: number | null): number | undefined {
    const finished = this.sittings.filter(({ matchId, finished }) => matchId && finished)
    if (finished.length === 0 || slot === null) return undefined
    const pins = this.pinsOf(this.of(heat))
    const isDue = ({ heat: last, tableId }: SeatedSitting): boolean =>
      pins.length > 0
        ? pins.includes(tableId)
        : last?.slot === slot && !this.reserved.includes(tableId)
    return finished.find(isDue)?.tableId
  }

  /** In the order of their seats. Nobody waits for somebody who has been erased. */
  of(heat: number): Named[] {
    return seatedAt(heatState(this.tournament, heat))
      .flatMap((entrant) => at(this.entrants, entrant).players)
      .filter(({ id }) => this.here.has(id) || !this.isErased(id))
  }

  idsOf(heat: number): string[] {
    return this.of(heat).map(({ id }) => id)
  }

  /** Those who cannot sit down for it. `leaving` are sittings that are about to be freed. */
  awaitedBy(heat: number, leaving: SeatedSitting[] = []): Awaited[] {
    return this.of(heat).flatMap(({ id, name }): Awaited | [] => {
      if (!this.here.has(id)) return { name, tableId: null }
      const sitting = this.basics.store.sittings.ofPlayer(id)
      const isBusy = sitting && !leaving.includes(sitting) && isInPlay(this.basics, sitting)
      return isBusy ? { name, tableId: sitting.tableId } : []
    })
  }

  private pinsOf(players: Named[]): number[] {
    const { pins } = this.basics.store.wishes.all()
    return players.flatMap(({ id }) => pins[id] ?? [])
  }

  private isErased(playerId: string): boolean {
    return this.basics.store.players.byId(playerId)?.status === 'erased'
  }
}
