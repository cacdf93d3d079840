import type { Ladder } from '@shared/league/figures'
import { ROWS_TO_A_PAGE, type LadderRow, type PhoneStandings } from '@shared/protocol/phone-table'
import type { TournamentView } from '@shared/protocol/tournaments'
import { criterionHeading, valueText } from '@shared/ranking/wording'
import { decidingColumns, whyAheadInRounds } from '@shared/tournament/explaining'
import { cutName, groupsIn } from '@shared/tournament/groups'
import { hasKnockout } from '@shared/tournament/tournament'
import type { Store } from '../../store/store'

const LEADERS = 10
const NEIGHBOURS = 2
const MOST_COLUMNS = 5

/** Standings of any length, whose rows are made only as they are asked for, and once each. */
export class Ranking {
  private readonly rows = new Map<number, LadderRow | null>()

  constructor(
    private readonly edition: number,
    private readonly title: string,
    private readonly count: number,
    private readonly indexes: Map<string, number>,
    private readonly makeRow: (index: number) => Omit<LadderRow, 'index'> | undefined,
    private readonly columns: string[] = [],
    private readonly whyBehind: (index: number) => string | undefined = () => undefined,
  ) {}

  around(playerId: string): PhoneStandings {
    const own = this.indexes.get(playerId) ?? null
    const near =
      own === null ? [] : this.between(Math.max(LEADERS, own - NEIGHBOURS), own + NEIGHBOURS + 1)
    const { title, columns, count, edition } = this
    return { title, columns, rows: [...this.between(0, LEADERS), ...near], own, count, edition }
  }

  page(number: number): LadderRow[] {
    return this.between(number * ROWS_TO_A_PAGE, (number + 1) * ROWS_TO_A_PAGE)
  }

  /** Against the row above, and the row below. */
  reasonsFor(index: number): string[] {
    return [index, index + 1].flatMap((each) => this.whyBehind(each) ?? [])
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

/** In the order of the places, which follow a top cut once there is one. Until then, groups are listed apart. */
export function tournamentRanking(whole: TournamentView, edition: number): Ranking {
  const isByGroup = groupsIn(whole.setup.format) !== null && !hasKnockout(whole.heats)
  const view = isByGroup ? { ...whole, placings: whole.standings } : whole
  const { setup, entrants, placings } = view
  const records = new Map(view.standings.map((standing) => [standing.entrant, standing]))
  const indexes = new Map(
    placings.flatMap(({ entrant }, index) =>
      (entrants[entrant]?.players ?? []).map(({ id }) => [id, index] as const),
    ),
  )
  const columns = records.size > 0 ? decidingColumns(setup, view.standings, MOST_COLUMNS) : []
  const inCut = new Set(
    view.heats.flatMap(({ bracket, seats }) =>
      bracket === 'rounds' ? [] : seats.map(({ entrant }) => entrant),
    ),
  )

  function rowAt(index: number): Omit<LadderRow, 'index'> {
    const { entrant = -1, place = null } = placings[index] ?? {}
    const { played = null, points = null, values, group } = records.get(entrant) ?? {}
    const row = { name: entrants[entrant]?.name ?? '', place, played, points }
    if (!values) return row
    const figures = columns.map((each) => valueText(each.criterion, values[each.index] ?? null))
    return { ...row, figures, ...(isByGroup && { group }) }
  }

  function why(index: number): string | undefined {
    if (records.size === 0) return undefined
    if (!isByGroup) return whyBehind(view, inCut, index)
    const [above = -1, below = -1] = [index - 1, index].map((each) => placings[each]?.entrant)
    return whyAheadInRounds(view, above, below) ?? undefined
  }

  const headings = columns.map(({ criterion }) => criterionHeading(criterion))
  return new Ranking(edition, setup.name, placings.length, indexes, rowAt, headings, why)
}

function whyBehind(
  view: TournamentView,
  inCut: Set<number | null>,
  index: number,
): string | undefined {
  const [above, below] = [view.placings[index - 1], view.placings[index]]
  if (!above || !below) return undefined
  const [one, other] = [above, below].map(({ entrant }) => view.entrants[entrant]?.name)
  if (!inCut.has(above.entrant)) {
    const inRounds = whyAheadInRounds(view, above.entrant, below.entrant)
    if (inRounds) return inRounds
    if (groupsIn(view.setup.format) && above.place === below.place) {
      return `${one} and ${other} finished alike in their groups, and share a place.`
    }
    const [own, theirs] = [above, below].map(({ entrant }) =>
      view.standings.find((row) => row.entrant === entrant),
    )
    if (own && theirs && own.group !== theirs.group && own.place < theirs.place) {
      return `${one} finished higher in their group than ${other} did in theirs.`
    }
    return `${one} is ahead because ${other} is no longer playing.`
  }
  const cut = cutName(view.setup.format)
  if (!inCut.has(below.entrant)) return `${one} made the ${cut}, and ${other} did not.`
  if (below.place === null) return `${one} and ${other} are both still in the ${cut}.`
  if (above.place === below.place) return `${one} and ${other} did equally well in the ${cut}.`
  return `${one} did better than ${other} in the ${cut}, where the rounds no longer count.`
}
