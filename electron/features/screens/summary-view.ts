import type { PlayedResult } from '@shared/league/awards'
import type { Ladder } from '@shared/league/figures'
import { playersIn, type ScoredSide, type StoredResult } from '@shared/league/ledger'
import type { Summary } from '@shared/protocol/summary'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { tonightsDate, tonightsSeason, type League, type Tonight } from '../league'
import { seatsByPlayer } from '../matches'
import { playedAs } from '../results'
import { sessionIfAny } from '../sessions'

export interface SummaryNeeds extends Basics {
  league: League
  isPrivate: () => boolean
}

export interface SummaryFacts extends Pick<Summary, 'ended' | 'season' | 'round' | 'tables'> {
  tonight: Tonight
}

/** Reads tonight's rows, and leaves every sum to the league's worker. */
export function summaryFacts(basics: Basics): SummaryFacts {
  const { store, world } = basics
  // The worker has its own copy of the rest.
  store.editions.league()
  const season = tonightsSeason(basics)
  const session = sessionIfAny(basics)
  const results = (session?.results ?? []).map((result) => asPlayed(store, result))
  const seating = session?.seating
  return {
    ended: store.sessions.current(world.now())?.ended ?? false,
    season: season?.name ?? null,
    round: seating?.tables.length ? seating.round : 0,
    tables: (seating?.tables ?? []).map(({ number, players }) => ({
      number,
      names: players.map(({ name }) => name),
    })),
    tonight: { date: tonightsDate(basics), season, results },
  }
}

export async function summaryOf(
  { league, isPrivate }: SummaryNeeds,
  { tonight, ...facts }: SummaryFacts,
): Promise<Summary & { ladder: Ladder }> {
  const figures = await league.ask('summary', tonight)
  const awards = figures.awards.filter(({ unflattering }) => !(unflattering && isPrivate()))
  return { ...facts, ...figures, awards }
}

/** Joins in what a dealt match keeps by seat, for the players whom its result still names. */
function asPlayed(store: Store, result: StoredResult): PlayedResult {
  const { matchId } = result
  if (matchId === null) return { ...result, feats: [] }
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
  const named = playersIn(result)
  const seats = seatsByPlayer(store, matchId)
  const feats = store.feats
    .of(matchId)
    .flatMap(({ seat, kind, count }) =>
      named.filter((id) => seats.get(id) === seat).map((playerId) => ({ playerId, kind, count })),
    )
  return { ...result, playedAs: playedAs(store, result.game, matchId), sides, feats }
}
