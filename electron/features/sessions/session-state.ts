import { playersIn, type Named, type StoredResult } from '@shared/league/ledger'
import type { Occasion } from '@shared/league/meetings'
import type { Attendee } from '@shared/protocol/evening'
import { companiesIn, type Lineup } from '@shared/seating/lineup'
import { lineupOf } from '../../store/matches/lineup'
import type { Round } from '../../store/sessions/seating'
import type { OpenSession } from '../../store/sessions/sessions'
import type { Store } from '../../store/store'
import type { SeatedSitting } from '../../store/tables/sittings'

/** One session as it stands in the store: who is here, where they have sat and what they have played. */
export class SessionState {
  readonly id: string
  readonly attendees: Attendee[]
  /** Newest first. */
  readonly results: readonly StoredResult[]

  constructor(
    private readonly store: Store,
    readonly heading: OpenSession,
  ) {
    this.id = heading.id
    this.attendees = store.checkIns.attendees(this.id)
    this.results = store.results.ofSession(this.id)
  }

  get present(): Named[] {
    return this.attendees.filter(({ goneHome }) => !goneHome).map(({ id, name }) => ({ id, name }))
  }

  /** All that have had a table, but for heats. Oldest first. */
  get sittings(): readonly SeatedSitting[] {
    return this.store.sittings.inSession(this.id)
  }

  get round(): Round | undefined {
    return this.store.seating.latest(this.id)
  }

  /** Who has had a role of their own in a match of teams, once for each time. */
  get leads(): string[] {
    return [...this.lineups().values()].flatMap(({ leads }) => leads)
  }

  /**
   * Who has been together. Each round before `round` is one occasion, and so is each draw of teams.
   * All else that was played is another.
   */
  occasions(round = Infinity): Occasion[] {
    const { sittings } = this
    const lineups = this.lineups()
    const roundOf = new Map(sittings.map((sitting) => [sitting.id, sitting.round]))
    const groups = [
      ...sittings.map(({ round, matchId, players }) => ({
        round,
        matchId,
        ids: players.map(({ id }) => id),
      })),
      ...this.results
        .filter(({ kind }) => kind !== 'unranked')
        .map((result) => ({
          round: roundOf.get(result.sittingId ?? '') ?? null,
          matchId: result.matchId,
          ids: playersIn(result),
        })),
    ].filter((group) => !lineups.has(group.matchId ?? '') && (group.round ?? 0) < round)
    const rounds = [...new Set(groups.map((group) => group.round))]
    return [
      ...rounds.map((number) =>
        groups.flatMap((group) => (group.round === number ? [group.ids] : [])),
      ),
      ...[...lineups.values()].map(companiesIn),
    ]
  }

  hasGoneHome(playerId: string): boolean {
    return this.attendees.some(({ id, goneHome }) => id === playerId && goneHome)
  }

  /** By the id of their match. */
  private lineups(): Map<string, Lineup> {
    return new Map(
      this.store.teams.matchesIn(this.id).flatMap((matchId) => {
        const lineup = lineupOf(this.store, matchId, 'id')
        return lineup ? [[matchId, lineup]] : []
      }),
    )
  }
}
