import { byName } from '@shared/base/text'
import type { PlayedResult } from '@shared/league/awards'
import { countsIn } from '@shared/league/books'
import type { Ladder } from '@shared/league/figures'
import { playersIn, type ScoredSide, type StoredResult } from '@shared/league/ledger'
import { asShownToRoom, type ShownResult } from '@shared/league/shown-result'
import type { Summary } from '@shared/protocol/summary'
import { KeptItems } from '../../../shared/base/kept-items'
import type { Store } from '../../store/store'
import { playersAt } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { tonightsDate, tonightsSeason, type League, type Tonight } from '../league'
import { seatsByPlayer } from '../matches'
import { named } from '../players'
import { playedAs } from '../results'
import { sessionIfAny } from '../sessions'

export interface SummaryNeeds extends Basics {
  league: League
  isPrivate: () => boolean
}

export interface SummaryFacts extends Pick<
  Summary,
  'ended' | 'season' | 'round' | 'tables' | 'results' | 'everybody'
> {
  tonight: Tonight
}

const shown = new KeptItems<StoredResult, ShownResult>()

/** Reads tonight's rows, and leaves every sum to the league's worker. */
export function summaryFacts(basics: Basics): SummaryFacts {
  const { store } = basics
  // The worker has its own copy of the rest.
  store.editions.league()
  const season = tonightsSeason(basics)
  const session = sessionIfAny(basics)
  const results = session?.results ?? []
  const sittings = store.sittings.seated().filter(({ heat }) => heat === null)
  const plan = store.order.read()
  const endsOnNames = session && plan?.sessionId === session.id && plan.order.endsOnNames
  const games = season?.scoring.averageEvenings ? results.map(({ game }) => game) : []
  return {
    ended: session?.heading.ended ?? false,
    season: season?.name ?? null,
    round: Math.max(0, ...sittings.map(({ round }) => round ?? 0)),
    tables: sittings.map((sitting) => ({
      name: store.tables.nameOf(sitting.tableId),
      names: playersAt(sitting).map(({ name }) => name),
    })),
    results: shownResults(store, results),
    everybody: endsOnNames
      ? store.checkIns
          .attendees(session.id)
          .toSorted(byName)
          .map(({ name }) => name)
      : [],
    tonight: {
      date: tonightsDate(basics),
      season,
      lengths: store.games.lengthsOf([...new Set(games)]),
      resultIds: results.map(({ id }) => id),
      dealt: results.flatMap((result) =>
        result.matchId === null ? [] : asPlayed(store, result, result.matchId),
      ),
    },
  }
}

export async function summaryOf(
  { league, isPrivate }: SummaryNeeds,
  { tonight, ...facts }: SummaryFacts,
): Promise<Summary & { ladder: Ladder }> {
  const figures = await league.ask('summary', tonight)
  if (facts.everybody.length > 0) return { ...facts, ...figures, podium: [], awards: [] }
  const awards = figures.awards.filter(({ unflattering }) => !(unflattering && isPrivate()))
  return { ...facts, ...figures, awards }
}

function shownResults(store: Store, results: readonly StoredResult[]): ShownResult[] {
  const from = [store.editions.players()]
  return results.filter(countsIn(null)).map((result) =>
    shown.of(result, from, () => {
      const titled = { ...result, playedAs: playedAs(store, result.game, result.matchId) }
      return Object.freeze(asShownToRoom(titled, (who) => named(store, who).name))
    }),
  )
}

/** Joins in what a dealt match keeps by seat, for the players whom its result still names. */
function asPlayed(store: Store, result: StoredResult, matchId: string): PlayedResult {
  const seated = store.matches.seated(matchId).map(({ id }) => id)
  const rounds = store.rounds.of(matchId)

  const sides = result.sides.map((side): ScoredSide => {
    if (side.rounds || result.kind !== 'ranked') return side
    const seat = seated.findIndex((id) => id === side.players[0]?.who)
    const points = rounds.map(
      ({ lines }) => lines.find((line) => line.seat === seat)?.points ?? null,
    )
    return { ...side, rounds: points }
  })
  const players = playersIn(result)
  const seats = seatsByPlayer(store, matchId)
  const feats = store.feats
    .of(matchId)
    .flatMap(({ seat, kind, count }) =>
      players.filter((id) => seats.get(id) === seat).map((playerId) => ({ playerId, kind, count })),
    )
  return { ...result, playedAs: playedAs(store, result.game, matchId), sides, feats }
}
