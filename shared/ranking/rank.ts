import { settled } from '../base/sums'
import { valueOf, type Field } from './criteria'
import type { Criterion } from './rule-set'
import type { Tally } from './tally'

export interface Contender<Who> {
  who: Who
  /** Points off the first criterion. Their opponents' figures do not feel it. */
  penalty?: number
  /** Somebody who withdrew is behind those who stayed and did as well, or last if they never played. */
  left?: 'withdrawn' | 'disqualified'
}

/** A criterion, by its index, or else what has become of them. */
export type Parting = number | 'withdrawn' | 'disqualified'

export interface Ranked<Who> {
  who: Who
  /** Shared by those whom nothing parts: 1, 2, 3, 3, 5. */
  place: number
  /** By criterion. Head-to-head is null for somebody who was level with nobody when it came to that. */
  values: (number | null)[]
  /** What put them behind the one above. Null for the first, and for one who shares that one's place. */
  behindOn: Parting | null
}

interface Row<Who> extends Contender<Who>, Pick<Ranked<Who>, 'values' | 'behindOn'> {
  tally: Tally<Who>
}

/** By each criterion in turn, among all who are still level. Best first, and equals as they were given. */
export function rank<Who>(
  contenders: readonly Contender<Who>[],
  field: Field<Who>,
  criteria: readonly Criterion[],
): Ranked<Who>[] {
  const rows = contenders.flatMap((contender): Row<Who> | [] => {
    const tally = field.tallies.get(contender.who)
    return tally ? { ...contender, tally, values: [], behindOn: null } : []
  })
  let levels = [rows]

  function part(on: Parting, meritsIn: (level: Row<Who>[]) => (row: Row<Who>) => number): void {
    levels = levels.flatMap((level) => {
      const parts = levelsOf(level, meritsIn(level))
      // Whatever put the whole level behind the one above still does, whoever now heads it.
      const above = level.reduce<Parting | null>((found, row) => found ?? row.behindOn, null)
      for (const row of level) row.behindOn = null
      for (const [index, [first]] of parts.entries()) if (first) first.behindOn = index ? on : above
      return parts
    })
  }

  const byStaying = (hasLeft: (row: Row<Who>) => boolean) => () => (row: Row<Who>) =>
    -Number(hasLeft(row))
  part(
    'disqualified',
    byStaying(({ left }) => left === 'disqualified'),
  )
  part('withdrawn', byStaying(neverPlayed))

  for (const [index, criterion] of criteria.entries()) {
    const sign = criterion.kind === 'total-score' && lowScoresWin(rows) ? -1 : 1
    part(index, (level) => {
      const rivals = new Set(criterion.kind === 'head-to-head' ? level.map(({ who }) => who) : [])
      return (row) => {
        const penalty = index === 0 ? sign * (row.penalty ?? 0) : 0
        const value =
          rivals.size === 1 ? null : settled(valueOf(criterion, row.tally, field, rivals) - penalty)
        row.values[index] = value
        return neverPlayed(row) ? 0 : sign * (value ?? 0)
      }
    })
    if (index === 0)
      part(
        'withdrawn',
        byStaying(({ left }) => left === 'withdrawn'),
      )
  }

  let ahead = 0
  return levels.flatMap((level) => {
    const place = ahead + 1
    ahead += level.length
    return level.map(({ who, values, behindOn }) => ({ who, place, values, behindOn }))
  })
}

function neverPlayed<Who>({ left, tally }: Row<Who>): boolean {
  return left === 'withdrawn' && tally.played.length === 0
}

function lowScoresWin<Who>(rows: Row<Who>[]): boolean {
  return rows.reduce((sum, { tally }) => sum + tally.lowOverHigh, 0) > 0
}

/** Groups of equal merit, the highest first. */
function levelsOf<Item>(items: Item[], meritOf: (item: Item) => number): Item[][] {
  const levels = new Map<number, Item[]>()
  for (const item of items) {
    const merit = meritOf(item)
    const level = levels.get(merit)
    if (level) level.push(item)
    else levels.set(merit, [item])
  }
  return [...levels].sort(([a], [b]) => b - a).map(([, level]) => level)
}
