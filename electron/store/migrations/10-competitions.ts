import { league } from './10-league'
import { playerTokens } from './10-player-tokens'
import { referee } from './10-referee'
import { ruleSets } from './10-rule-sets'
import { rulings } from './10-rulings'
import { series } from './10-series'
import { tournamentDates } from './10-tournament-dates'
import { site } from './10-site'

export const competitions = [
  ruleSets,
  series,
  league,
  referee,
  rulings,
  tournamentDates,
  site,
  playerTokens,
].join('')
