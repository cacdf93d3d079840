import { at } from '@shared/base/seats'
import type { FinishedTournament } from '@shared/league/ledger'
import { finalPlaces } from '@shared/tournament/final-places'
import { derived } from '../../platform/changes'
import type { Queries } from '../queries'
import type { EntrantStore } from './entrants'
import type { TournamentStore } from './tournaments'

type Row = Omit<FinishedTournament, 'placings'> & { stamp: string }

const PLAYED = `
  SELECT tournaments.id, stamp, setup ->> 'name' AS name, setup ->> 'game' AS game, max(sessions.date) AS date
  FROM tournaments CROSS JOIN heat_results ON tournament_id = tournaments.id
  CROSS JOIN results ON results.id = result_id AND status = 'current'
  CROSS JOIN sessions ON sessions.id = results.session_id
  WHERE progress NOT NULL GROUP BY tournaments.id`

/** Derived from the draws, so that a correction follows. */
export class FinishedTournaments {
  /** By stamp. Working them out takes the whole draw. */
  private places = new Map<string, ReturnType<typeof finalPlaces>>()

  constructor(
    private readonly sql: Queries,
    private readonly tournaments: TournamentStore,
    private readonly entrants: EntrantStore,
  ) {}

  readonly all = derived((): FinishedTournament[] => {
    const known = this.places
    this.places = new Map()
    return this.sql.all<Row>(PLAYED).flatMap(({ stamp, ...heading }) => {
      const places = known.get(stamp) ?? finalPlaces(this.tournaments.running(heading.id))
      this.places.set(stamp, places)
      if (places.length === 0) return []
      const entrants = this.entrants.of(heading.id)
      const placings = places.map(({ entrant, place }) => ({
        place,
        playerIds: at(entrants, entrant).players.map(({ id }) => id),
      }))
      return { ...heading, placings }
    })
  })
}
