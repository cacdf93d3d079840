import { nameKey } from '@shared/base/text'
import type { Entry } from './entering'

const LIST_MARK = /^\s*(?:\d+[.)]|[-*•])\s+/
const BETWEEN_PLAYERS = /[,;&+\t]/

/**
 * A line is a player or, with `asTeams`, a team: "Owls: Amara, Ben". A line whose players have all
 * entered, or are on an earlier line, is skipped.
 */
export function entriesIn(
  text: string,
  asTeams: boolean,
  entered: ReadonlySet<string>,
): { entries: Entry[]; skipped: number } {
  const seen = new Set(entered)
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(LIST_MARK, '').trim())
    .filter(Boolean)
    .map((line) => (asTeams ? teamOn(line) : { players: [line.replace(/\s+/g, ' ')] }))
    .filter(({ players }) => players.length > 0)
  const entries = lines.filter(({ players }) => {
    const isNew = players.some((name) => !seen.has(nameKey(name)))
    for (const name of players) seen.add(nameKey(name))
    return isNew
  })
  return { entries, skipped: lines.length - entries.length }
}

function teamOn(line: string): Entry {
  const colon = line.indexOf(':')
  const players = line
    .slice(colon + 1)
    .split(BETWEEN_PLAYERS)
    .map((name) => name.trim())
    .filter(Boolean)
  const teamName = line.slice(0, Math.max(0, colon)).trim()
  return teamName ? { players, teamName } : { players }
}
