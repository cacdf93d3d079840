import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Game } from '@shared/engine/game'
import { checkNamesDiffer } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { splitOf } from '@shared/league/split'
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
import { teamNames } from '@shared/seating/team-names'
import { withWorker } from '../../platform/workers'
import type { Context, HandlersOf } from '../../server/pages'
import { named, playerCalled, playerNamed } from '../players'
import { drawRound, type SeatingNeeds } from '../seating'
import { sessionIfAny, sessionNow } from '../sessions'
import { askToInterrupt, leave, sittingsOf } from '../sittings'
import { createMatch, latecomer, showMatch, type DealingNeeds } from '../tables'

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
    }
    return withWorker(context.startPlanner, (worker) => worker.call('drawLineup', request))
  },

  'groups.start'(context, { game: gameId, lineup, options, deckId, tableId }) {
    const game = findGame(gameId)
    const names = teamNames(game, lineup)
    // A starting player who was chosen from the whole list has no seat of that number now.
    const { firstPlayer, ...others } = options
    const chosen = firstPlayer === undefined ? others : { ...others, firstPlayer: null }
    return startInTeams(context, game, { ...lineup, names }, { options: chosen, deckId, tableId })
  },

  'groups.again'(context, { matchId, seats, options }) {
    const { game, lineup, names: seated } = context.tables.find(matchId)
    if (!lineup) refuse('no-teams', 'That match was not played in teams.')
    const session = sessionIfAny(context)
    const isHere = (name: string): boolean => {
      const player = playerCalled(context, name)
      return player?.status !== 'erased' && !session?.hasGoneHome(player?.id ?? '')
    }
    const names = seats.filter((name) => lineup.names.includes(name))
    const teams = names.map((name) => at(lineup.teams, lineup.names.indexOf(name)).filter(isHere))
    const latecomers = seated.slice(lineup.leads.length + lineup.teams.length)
    const grown = latecomers
      .filter((name) => seats.includes(name))
      .reduce((now: Lineup, name) => moved(now, name, smallestTeam(now.teams)), {
        leads: lineup.leads,
        teams,
      })
    checkLineup(game, grown)
    const led = session?.leads.map((id) => named(context.store, id).name) ?? []
    const next = withNextLeads(grown, timesIn(led))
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
      const smallest = at(teams, smallestTeam(teams.map(({ players }) => players)))
      store.teams.addMate(matchId, smallest.seat, playerId)
      const sitting = store.sittings.ofMatch(matchId)
      if (sitting) store.sittings.addPlayer(sitting.id, playerId)
    })

    return null
  },

  'groups.seat'(context, { game, players, size }) {
    const { store, world } = context
    // Only for their refusals, which have to come before anybody is checked in.
    splitOf(asListed(context, players).length, { size, game: findGame(game).id })
    const playerIds = store.transaction(() => {
      const sessionId = store.sessions.tonight(world.now(), () => world.newId())
      store.sessions.setEnded(sessionId, null)
      const ids = players.map((name) => playerNamed(context, name))
      const playing = sittingsOf(store, ids).filter(({ matchId, heat }) => matchId ?? heat)
      askToInterrupt(context, playing, ids)
      for (const sitting of playing) leave(store, sitting)
      for (const id of ids) store.checkIns.set(sessionId, id, { goneHome: false })
      return ids
    })
    const { present, round: latest } = sessionNow(context)
    const without = present.flatMap(({ id }) => (playerIds.includes(id) ? [] : id))
    const round = (latest?.number ?? 0) + 1
    return drawRound(context, { round, size, game, without, everybody: true })
  },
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
