import type { Ladder } from '@shared/league/figures'
import { ROWS_TO_A_PAGE, type LadderRow, type PhoneStandings } from '@shared/protocol/phone-table'
import type { TournamentView } from '@shared/protocol/tournaments'
import type { Store } from '../../store/store'

const LEADERS = 10
const NEIGHBOURS = 2

/** Standings of any length, whose rows are made only as they are asked for, and once each. */
export class Ranking {
  private readonly rows = new Map<number, LadderRow | null>()

  constructor(
    private readonly edition: number,
    private readonly title: string,
    private readonly count: number,
    private readonly indexes: Map<string, number>,
    private readonly makeRow: (index: number) => Omit<LadderRow, 'index'> | undefined,
  ) {}

  around(playerId: string): PhoneStandings {
    const own = this.indexes.get(playerId) ?? null
    const near =
      own === null ? [] : this.between(Math.max(LEADERS, own - NEIGHBOURS), own + NEIGHBOURS + 1)
    const { title, count, edition } = this
    return { title, rows: [...this.between(0, LEADERS), ...near], own, count, edition }
  }

  page(number: number): LadderRow[] {
    return this.between(number * ROWS_TO_A_PAGE, (number + 1) * ROWS_TO_A_PAGE)
  }

  private between(from: number, to: number): LadderRow[] {
    const length = Math.min(to, this.count) - from
    return Array.from({ length }, (_, step) => this.row(from + step) ?? []).flat()
  }

  private row(index: number): LadderRow | null {
    if (!this.rows.has(index)) {
      const row = this.makeRow(index)
      this.rows.set(index, row ? { index, ...row } : null)
    }
    return this.rows.get(index) ?? null
  }
}

/** Names are read afresh, so a ladder that is a moment old shows none that has been erased. */
export function leagueRanking(
  store: Store,
  ladder: Ladder,
  season: string | null,
  edition: number,
): Ranking {
  const { playerIds, places, played, points } = ladder
  const indexes = new Map(playerIds.map((id, index) => [id, index]))
  return new Ranking(edition, season ?? 'All results', playerIds.length, indexes, (index) => {
    const name = store.players.byId(playerIds[index] ?? '')?.name
    if (name === undefined) return undefined
    const [place = null, games = 0, total = 0] = [places[index], played[index], points[index]]
    return { name, place, played: games, points: total }
  })
}

/** In the order of the places, which follow a top cut once there is one. */
export function tournamentRanking(view: TournamentView, edition: number): Ranking {
  const { setup, entrants, placings } = view
  const records = new Map(view.standings.map((standing) => [standing.entrant, standing]))
  const indexes = new Map(
    placings.flatMap(({ entrant }, index) =>
      (entrants[entrant]?.players ?? []).map(({ id }) => [id, index] as const),
    ),
  )
  return new Ranking(edition, setup.name, placings.length, indexes, (index) => {
    const { entrant = -1, place = null } = placings[index] ?? {}
    const { played = null, points = null } = records.get(entrant) ?? {}
    return { name: entrants[entrant]?.name ?? '', place, played, points }
  })
}
