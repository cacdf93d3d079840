import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Game } from '@shared/engine/game'
import { checkNamesDiffer } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { timesIn } from '@shared/league/team-draw'
import type { Fields } from '@shared/protocol/commands'
import type { NamedLineup } from '@shared/protocol/groups'
import {
  checkLineup,
  checkTeamCount,
  everybodyIn,
  leadsIn,
  moved,
  roleOptions,
  smallestTeam,
  teamCounts,
  withNextLeads,
  type Lineup,
} from '@shared/seating/lineup'
import { checkTeamName, teamNames } from '@shared/seating/team-names'
import { pairsWithin } from '@shared/seating/wishes'
import { withWorker } from '../../platform/workers'
import type { Context, HandlersOf } from '../../server/pages'
import { named, playerCalled, playerNamed } from '../players'
import type { SeatingNeeds } from '../seating'
import { sessionIfAny } from '../sessions'
import { createMatch, latecomer, showMatch, type DealingNeeds } from '../tables'
import { dealAtTables, seatAtTables, withoutSeats } from './at-tables'

export interface Needs extends SeatingNeeds, DealingNeeds {}

export const groupCommands: HandlersOf<Needs, 'groups'> = {
  async 'groups.draw'(context, { game: gameId, players, teams }) {
    const game = findGame(gameId)
    const people = asListed(context, players)
    const counts = teamCounts(game, people.length)
    checkTeamCount(game, teams ?? counts.best, counts)
    const session = sessionIfAny(context)
    const nameOf = (id: string): string => named(context.store, id).name
    const request = {
      people,
      teams: teams ?? counts.best,
      leads: leadsIn(game),
      seed: context.world.newSeed(),
      tonight: session?.occasions().map((groups) => groups.map((ids) => ids.map(nameOf))) ?? [],
      led: session?.leads.map(nameOf) ?? [],
      apart: namesKeptApart(context),
    }
    return withWorker(context.startPlanner, (worker) => worker.call('drawLineup', request))
  },

  'groups.start'(context, { game: gameId, lineup, names: typed, options, deckId, tableId }) {
    const game = findGame(gameId)
    const names = teamNames(game, lineup).map((usual, team) => typed?.[team] ?? usual)
    for (const [team, name] of names.entries()) {
      checkTeamName(name, [...everybodyIn(lineup), ...names.slice(0, team)])
    }
    const chosen = { options: withoutSeats(options), deckId, tableId }
    return startInTeams(context, game, { ...lineup, names }, chosen)
  },

  'groups.again'(context, { matchId, seats, options }) {
    const { game, lineup, names: seated } = context.tables.find(matchId)
    if (!lineup) refuse('no-teams', 'That match was not played in teams.')
    const session = sessionIfAny(context)
    const isHere = (name: string): boolean => {
      const player = playerCalled(context, name)
      return player?.status !== 'erased' && !session?.hasGoneHome(player?.id ?? '')
    }
    const staying = seats
      .map((name) => seated.indexOf(name) - lineup.leads.length)
      .filter((team) => team in lineup.teams)
    const names = staying.map((team) => at(lineup.names, team))
    const teams = staying.map((team) => at(lineup.teams, team).filter(isHere))
    const latecomers = seated.slice(lineup.leads.length + lineup.teams.length)
    const grown = latecomers
      .filter((name) => seats.includes(name))
      .reduce((now: Lineup, name) => moved(now, name, smallestTeam(now.teams)), {
        leads: lineup.leads,
        teams,
      })
    checkLineup(game, grown)
    const led = session?.leads.map((id) => named(context.store, id).name) ?? []
    const next = withNextLeads(grown, timesIn(led), namesKeptApart(context))
    const present = next.teams.map((team) => team.filter(isHere))
    const again = { options, deckOf: matchId, tableId: context.tables.holding(matchId)?.id }
    return startInTeams(context, game, { leads: next.leads, teams: present, names }, again)
  },

  'groups.join'(context, { matchId, name }) {
    const { store, tables } = context
    const match = tables.find(matchId)
    const teams = store.teams.of(matchId)
    if (teams.length === 0) refuse('no-teams', 'That match is not played in teams.')
    if (match.game.result(match.state)) {
      refuse('finished', 'This match is over. They can join the next one.')
    }
    store.transaction(() => {
      const playerId = latecomer(context, matchId, name)
      const seat = match.seatOf(playerId)
      if (seat !== null) refuse('repeated-name', `${name} is already in this match.`)
      const wishes = store.wishes.all()
      const welcoming = teams.filter(({ players }) => {
        const pairs = pairsWithin(wishes, [playerId, ...players.map(({ id }) => id)])
        return !pairs.flat().includes(playerId)
      })
      const open = welcoming.length > 0 ? welcoming : teams
      const smallest = at(open, smallestTeam(open.map(({ players }) => players)))
      store.teams.addMate(matchId, smallest.seat, playerId)
      const sitting = store.sittings.ofMatch(matchId)
      if (sitting) store.sittings.addPlayer(sitting.id, playerId)
    })
    // Their card is now their team's.
    if (match.game.quiz) tables.holding(matchId)?.reread()
    return null
  },

  'groups.rename'({ store, tables }, { matchId, seat, name }) {
    const { lineup, names } = tables.find(matchId)
    const team = seat - (lineup?.leads.length ?? 0)
    if (!lineup?.teams[team]) refuse('no-teams', 'That seat is not played by a drawn team.')
    const others = [...names.toSpliced(seat, 1), ...lineup.names.toSpliced(team, 1)]
    checkTeamName(name, [...everybodyIn(lineup), ...others])
    store.teams.rename(matchId, seat, name)
    return null
  },

  'groups.seat': (context, fields) =>
    seatAtTables(context, { ...fields, players: asListed(context, fields.players) }),

  'groups.deal': dealAtTables,
}

function startInTeams(
  context: Context<Needs>,
  game: Game,
  lineup: NamedLineup,
  {
    options,
    ...deck
  }: Pick<Fields<'groups.start'>, 'options' | 'deckId' | 'tableId'> & { deckOf?: string },
): { matchId: string } {
  const { store, commandId } = context
  const repeated = store.matches.startedBy(commandId)
  if (repeated) return { matchId: repeated }
  checkLineup(game, lineup)
  asListed(context, everybodyIn(lineup))
  const { leads, teams, names } = lineup
  const players = [...leads, ...teams.map((team) => at(team, 0))]
  const fields = { game: game.id, players, options: { ...options, ...roleOptions(game) }, ...deck }

  const matchId = store.transaction(() => {
    const id = createMatch(context, fields, {
      mates: teams.flat().map((name) => playerNamed(context, name)),
    })
    for (const [team, [, ...mates]] of teams.entries()) {
      const seat = leads.length + team
      store.teams.add(id, seat, at(names, team))
      for (const name of mates) store.teams.addMate(id, seat, playerNamed(context, name))
    }
    return id
  })
  showMatch(context, matchId)?.setCover({ kind: 'teams' })
  return { matchId }
}

/** The names as the list of players spells them. Nobody may be there twice. */
function asListed(context: Context<Needs>, typed: string[]): string[] {
  const names = typed.map((name) => playerCalled(context, name)?.name ?? name)
  checkNamesDiffer(names)
  return names
}

function namesKeptApart({ store }: Context<Needs>): [string, string][] {
  return store.wishes.all().apart.map(([a, b]) => [named(store, a).name, named(store, b).name])
}
