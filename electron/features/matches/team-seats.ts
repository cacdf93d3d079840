import type { Result, ResultKind } from '@shared/engine/result'
import type { Seat } from '@shared/base/seats'
import { nameKey } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import type { SeatedTeam } from '@shared/protocol/matches'
import type { Store } from '../../store/store'
import type { Team } from '../../store/matches/teams'

/** The teams that were drawn for a match, or else those of the tournament whose heat it is. */
export function teamsOf(store: Store, matchId: string): Team[] {
  const tournamentId = store.tournaments.heatOf(matchId)?.tournamentId
  return tournamentId === undefined ? store.teams.of(matchId) : store.entrants.of(tournamentId)
}

/** A team plays one seat, which is in its first player's name. By that player's id. */
function teamsIn(store: Store, matchId: string): Map<string, Team> {
  const teams = teamsOf(store, matchId)
  if (teams.length === 0) return new Map()
  const seated = idsOf(store.matches.seated(matchId))
  const starters = startersAmong(store, matchId, seated)
  return new Map(
    teams.flatMap((team) => {
      const [first, ...others] = team.players.filter(({ id }) => starters.includes(id))
      // A team-mate who joins late has a seat of their own.
      const players = team.players.filter((one) => one === first || !seated.includes(one.id))
      return first && others.length === 0 ? [[first.id, { ...team, players }]] : []
    }),
  )
}

/**
 * Whether a tournament's teams are the game's own sides, with a seat for each of their players.
 * Somebody who entered alone is no side until they are lent a player.
 */
export function teamsAreSides(store: Store, matchId: string): boolean {
  const starters = startersAmong(store, matchId, idsOf(store.matches.seated(matchId)))
  const sides = teamsOf(store, matchId).filter(
    ({ players }) => players.filter(({ id }) => starters.includes(id)).length > 1,
  )
  return sides.length > 1
}

/** A rename or an erasure can make two teams' names alike, and a match file needs them to differ. */
export function seatNames(store: Store, matchId: string): string[] {
  const seated = store.matches.seated(matchId)
  const teams = teamsIn(store, matchId)
  const names = seated.map(({ id, name }) => teams.get(id)?.name ?? name)
  return new Set(names.map(nameKey)).size === names.length ? names : seated.map(({ name }) => name)
}

/** The seats that a team plays, and who was in each. */
export function seatedTeams(store: Store, matchId: string): SeatedTeam[] {
  const teams = teamsIn(store, matchId)
  const drawn = store.tournaments.heatOf(matchId) === undefined
  return store.matches.seated(matchId).flatMap(({ id }, seat) => {
    const members = teams.get(id)?.players.map(({ name }) => name) ?? []
    return members.length > (drawn ? 0 : 1) ? { seat, members, drawn } : []
  })
}

/** Every player of a team has its seat. */
export function seatsByPlayer(store: Store, matchId: string): Map<string, Seat> {
  const teams = teamsIn(store, matchId)
  return new Map(
    store.matches
      .seated(matchId)
      .flatMap((holder, seat) =>
        idsOf(teams.get(holder.id)?.players ?? [holder]).map((id) => [id, seat] as const),
      ),
  )
}

export function isSettledWithout({ results, draws }: Store, matchId: string): boolean {
  const isFirstResult = (results.latest(matchId)?.kind ?? 'unranked') === 'unranked'
  return draws.isSettledWithout(matchId, { isFirstResult })
}

/**
 * What a dealt match counts as. A seat's result goes to all of its team, and a match whose heat
 * was settled without it keeps its scores but ranks nobody.
 */
export function asCounted(store: Store, matchId: string, result: Result<string>): Result<string> {
  const teams = teamsIn(store, matchId)
  const counts = !isSettledWithout(store, matchId)
  const sides = result.sides.map((side) => ({
    ...side,
    ...(!counts && { place: null, outcome: null }),
    players: side.players.flatMap((player) =>
      idsOf(teams.get(player.who)?.players ?? [{ id: player.who }]).map((id) => {
        return { ...player, who: id, rated: player.rated && counts }
      }),
    ),
  }))
  return { ...result, kind: counts ? kindWith(sides, result.kind) : 'unranked', sides }
}

/** Leaves out those who share a side with the team-mate whose seat they played. */
export function bySeatHolders(
  store: Store,
  matchId: string,
  { kind, sides }: Result<string>,
): Result<string> {
  const teams = teamsIn(store, matchId)
  return {
    kind,
    sides: sides.map((side) => {
      const mates = side.players.flatMap(({ who }) =>
        idsOf(teams.get(who)?.players ?? []).filter((id) => id !== who),
      )
      return { ...side, players: side.players.filter(({ who }) => !mates.includes(who)) }
    }),
  }
}

function kindWith(sides: Result<string>['sides'], kind: ResultKind): ResultKind {
  const alone = sides.filter(({ players }) => players.length === 1).length
  const grew = kind === 'ranked' ? alone < sides.length : kind === 'one-against-all' && alone === 0
  return grew ? 'teams' : kind
}

function startersAmong(store: Store, matchId: string, seated: string[]): string[] {
  return seated.slice(0, store.matches.byId(matchId)?.startingSeats)
}

function idsOf(players: Pick<Named, 'id'>[]): string[] {
  return players.map(({ id }) => id)
}
