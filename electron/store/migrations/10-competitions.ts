import { ruleSets } from './10-rule-sets'
import { series } from './10-series'

export const competitions = [ruleSets, series].join('')
