import { league } from './10-league'
import { referee } from './10-referee'
import { ruleSets } from './10-rule-sets'
import { series } from './10-series'

export const competitions = [ruleSets, series, league, referee].join('')
