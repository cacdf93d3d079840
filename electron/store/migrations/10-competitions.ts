import { ruleSets } from './10-rule-sets'

export const competitions = [ruleSets].join('')
