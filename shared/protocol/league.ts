import { z } from 'zod'
import { lineOfText } from '../base/fields'
import type { Account, Profile, Race, Standings } from '../league/figures'
import { seasonSchema } from '../league/season'
import { id } from './fields'

/** Null means all results, under the default scheme. */
const seasonId = id.nullable()
/** With a game, the figures are for that game alone. */
const scope = z.object({ seasonId, game: lineOfText('The game’s title').optional() })

export const leagueSchemas = {
  /** Without a `seasonId` it adds a season. */
  'season.save': z.object({ seasonId: id.optional(), season: seasonSchema }),
  'season.delete': z.object({ seasonId: id }),

  /** Those that have a result in the season. */
  'league.games': z.object({ seasonId }),
  'league.standings': scope,
  'league.account': scope.extend({ playerId: id }),
  /** The leaders, and one more player if they are not among them. */
  'league.race': scope.extend({ leaders: z.int().min(1).max(50), playerId: id.optional() }),
  'league.profile': scope.extend({ playerId: id }),
}

export interface LeagueReplies {
  'season.save': { seasonId: string }
  'league.games': { games: string[] }
  'league.standings': Standings
  'league.account': Account
  'league.race': Race
  'league.profile': Profile
}
