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
  'league.standings': (context, { seasonId }) =>
    context.league.ask('standings', asked(context, seasonId)),

  'league.account': (context, { seasonId, playerId }) =>
    context.league.ask('account', asked(context, seasonId), knownPlayer(context, playerId).id),

  'league.race': (context, { seasonId, leaders, playerId }) =>
    context.league.ask('race', asked(context, seasonId), leaders, playerId),

  'league.profile': (context, { seasonId, playerId }) =>
    context.league.ask('profile', asked(context, seasonId), knownPlayer(context, playerId).id),
}

function asked(needs: Needs, seasonId: string | null): Season | null {
  return seasonId === null ? null : knownSeason(needs, seasonId)
}
