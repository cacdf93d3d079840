import { z } from 'zod'
import type { Account, Profile, Race, Standings } from '../league/figures'
import { seasonSchema } from '../league/season'
import { id } from './fields'

/** Null means all results, under the default scheme. */
const seasonId = id.nullable()

export const leagueSchemas = {
  /** Without a `seasonId` it adds a season. */
  'season.save': z.object({ seasonId: id.optional(), season: seasonSchema }),
  'season.delete': z.object({ seasonId: id }),

  'league.standings': z.object({ seasonId }),
  'league.account': z.object({ seasonId, playerId: id }),
  /** The leaders, and one more player if they are not among them. */
  'league.race': z.object({ seasonId, leaders: z.int().min(1).max(50), playerId: id.optional() }),
  'league.profile': z.object({ seasonId, playerId: id }),
}

export interface LeagueReplies {
  'season.save': { seasonId: string }
  'league.standings': Standings
  'league.account': Account
  'league.race': Race
  'league.profile': Profile
}
