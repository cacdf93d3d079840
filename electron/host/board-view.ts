import type { PlayedResult } from '@shared/league/awards'
import { playersIn, type ScoredSide } from '@shared/league/ledger'
import type { Ladder } from '@shared/league/reports'
import type { Board } from '@shared/protocol/board'
import type { StoredResult } from '../store/results'
import type { Store } from '../store/store'
import { tonightsDate, tonightsSeason } from './evening-view'
import { Night } from './night'
import { playedAs } from './result-records'
import type { Services } from './services'
import { seatsByPlayer } from './team-seats'

/** Reads tonight's rows here, and leaves every sum to the league's thread. */
export async function boardView(services: Services): Promise<Board & { ladder: Ladder }> {
  const { store, world, league, privateEvents } = services
  const session = store.sessions.current(world.now())
  const season = tonightsSeason(services)
  const night = session && new Night(store, session.id)
  const results = (night?.results ?? []).map((result) => asPlayed(store, result))
  const seating = night?.seating
  const tables = (seating?.tables ?? []).map(({ number, players }) => ({
    number,
    names: players.map(({ name }) => name),
  }))
  const figures = await league.ask('board', { date: tonightsDate(services), season, results })
  return {
    ended: session?.ended ?? false,
    season: season?.name ?? null,
    round: seating?.tables.length ? seating.round : 0,
    tables,
    ...figures,
    awards: figures.awards.filter(({ unflattering }) => !(unflattering && privateEvents.on)),
  }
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
