import type { Season } from '@shared/league/season'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { knownPlayer } from '../players'
import type { League } from './league'
import { knownSeason } from './seasons'

interface Needs {
  store: Store
  league: League
}

export const leagueCommands: HandlersOf<Needs, 'league'> = {
  'league.games': async (context, { seasonId }) => ({
    games: await context.league.ask('games', asked(context, seasonId)),
  }),

  'league.standings': (context, { seasonId, game }) =>
    context.league.ask('standings', asked(context, seasonId), game),

  'league.account': (context, { seasonId, game, playerId }) =>
    context.league.ask(
      'account',
      asked(context, seasonId),
      knownPlayer(context, playerId).id,
      game,
    ),

  'league.race': (context, { seasonId, game, leaders, playerId }) =>
    context.league.ask('race', asked(context, seasonId), leaders, playerId, game),

  'league.profile': (context, { seasonId, game, playerId }) =>
    context.league.ask(
      'profile',
      asked(context, seasonId),
      knownPlayer(context, playerId).id,
      game,
    ),
}

function asked(needs: Needs, seasonId: string | null): Season | null {
  return seasonId === null ? null : knownSeason(needs, seasonId)
}
