import { groupsIn } from '../groups'
import type { Format, Knockout, Range, RoundsFormat } from '../setup'

/** As the host chooses among them. Groups are a round robin that is split. */
export type Kind = Format['kind'] | 'groups'

export const KNOCKOUT_KINDS = ['heats', 'single', 'double'] as const
export const KINDS = ['swiss', 'social', 'round-robin', ...KNOCKOUT_KINDS, 'groups'] as const

export const FORMAT_NAMES: Record<Kind, string> = {
  swiss: 'Swiss',
  social: 'Social rounds',
  'round-robin': 'Round robin',
  groups: 'Groups, then a knockout',
  heats: 'Knockout heats',
  single: 'Single elimination',
  double: 'Double elimination',
}

const IN_PAIRS: Kind[] = ['single', 'double', 'round-robin', 'groups']
const USUAL_CUT = 4

export function kindOf(format: Format): Kind {
  return groupsIn(format) ? 'groups' : format.kind
}

export function inGroups(groups: number, goOn: number, knockout: Knockout): Format {
  return { kind: 'round-robin', groups, cut: { size: groups * goOn, format: knockout } }
}

/** Why a game of this range cannot be played in this format, if it cannot. */
export function ruledOut(kind: Kind, { min }: Range): string | null {
  if (!IN_PAIRS.includes(kind) || min <= 2) return null
  return `${FORMAT_NAMES[kind]} is played in pairs, and this game needs ${min} at a table.`
}

/** One final table, or two semi-finals where the game is played in pairs. */
export function usualCut(
  kind: Knockout['kind'],
  tableSize: number,
): NonNullable<RoundsFormat['cut']> {
  if (kind === 'single') return { size: USUAL_CUT, format: { kind, thirdPlace: false } }
  if (kind === 'double') return { size: USUAL_CUT, format: { kind, reset: true } }
  return { size: tableSize, format: { kind, tableSize, goOn: Math.floor(tableSize / 2) } }
}
