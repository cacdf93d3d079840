import { counted } from '@shared/base/text'
import type { Lineup, Rules } from '@shared/seating/lineup'

/** "4 teams of 3 or 4", "A Keeper and 3 teams of 4 or 5". */
export function teamsText({ lead }: Rules, { teams }: Lineup): string {
  const sizes = teams.map((team) => team.length)
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)]
  const range = least === most ? least : `${least} ${most - least > 1 ? 'to' : 'or'} ${most}`
  const text = `${counted(teams.length, 'team')} of ${range}`
  if (!lead) return text
  return lead.sides ? `${text}, each with a ${lead.title}` : `A ${lead.title} and ${text}`
}

export function howTeamsPlay({ lead }: Rules): string {
  const fresh = 'The draw keeps apart those who have been together tonight.'
  if (!lead) return `Each team plays as one, and its result goes to all of its members. ${fresh}`
  return lead.sides
    ? `Each ${lead.title} gives the clues alone, and their team agrees on its guess. ${fresh}`
    : `The ${lead.title} keeps the secret alone, and the teams take turns to ask. ${fresh}`
}
