import { at } from '../base/seats'
import type { Lineup, Rules } from './lineup'

/** One heading and the names under it, as the panel and the big screen list them. */
export interface Roster {
  title: string
  /** Null for a lead who has no team. */
  team: number | null
  /** The lead of a side. */
  lead: string | null
  members: string[]
}

export function rostersOf({ lead }: Rules, { leads, teams }: Lineup, names: string[]): Roster[] {
  const rosters = teams.map((members, team) => {
    const own = lead?.sides ? (leads[team] ?? null) : null
    return { title: at(names, team), team, lead: own, members }
  })
  if (!lead || lead.sides) return rosters
  return [{ title: lead.title, team: null, lead: null, members: leads }, ...rosters]
}
