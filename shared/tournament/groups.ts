import { seatsUpTo } from '../base/seats'
import type { Format, Setup } from './setup'
import type { Entrant } from './tournament'

/** What decides who is in which group. */
interface Drawn {
  setup: Pick<Setup, 'format'>
  starters: number
}

/** How many groups were asked for, and how many go on from each. Null in any other format. */
export function groupsIn(format: Format): { count: number; goOn: number } | null {
  if (format.kind !== 'round-robin' || !format.groups || !format.cut) return null
  return { count: format.groups, goOn: format.cut.size / format.groups }
}

/** Fewer than were asked for, where that would leave somebody alone. Without groups, all are in one. */
function groupCount({ setup, starters }: Drawn): number {
  return Math.max(1, Math.min(groupsIn(setup.format)?.count ?? 1, Math.floor(starters / 2)))
}

/** From 0. Seeds are dealt to and fro, and latecomers after them, so sizes differ by one at most. */
export function groupOf(drawn: Drawn, entrant: Entrant): number {
  const count = groupCount(drawn)
  const step = entrant % (2 * count)
  return step < count ? step : 2 * count - 1 - step
}

/** By group, in order of seeding. */
export function membersOfGroups(drawn: Drawn & { entrants: number }): Entrant[][] {
  return seatsUpTo(groupCount(drawn)).map((group) =>
    seatsUpTo(drawn.entrants).filter((entrant) => groupOf(drawn, entrant) === group),
  )
}

/** To spread into a heat or a standing, which has no group in any other format. */
export function inGroupOf(drawn: Drawn, entrant: Entrant): { group?: number } {
  return groupsIn(drawn.setup.format) ? { group: groupOf(drawn, entrant) } : {}
}

export function cutName(format: Format): string {
  return groupsIn(format) ? 'knockout' : 'top cut'
}

export function groupLetter(group: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + group)
}

export function groupName(group: number): string {
  return `Group ${groupLetter(group)}`
}

/** The name of a row's group, if it is the first of that group in the list. */
export function headingAbove(
  rows: readonly { group?: number }[],
  index: number,
): string | undefined {
  const group = rows[index]?.group
  return group === undefined || group === rows[index - 1]?.group ? undefined : groupName(group)
}

/** Rows in their groups, as they come. Rows that have none make one list. */
export function byGroup<Row extends { group?: number }>(rows: readonly Row[]): Row[][] {
  const groups = [...new Set(rows.map(({ group }) => group))]
  return groups.map((group) => rows.filter((row) => row.group === group))
}
