import { refuse } from '../base/refusal'
import { nameKey } from '../base/text'
import { everybodyIn, type Lineup, type Rules } from './lineup'

/** Those that are easiest to tell apart across a loud room come first. */
export const TEAM_COLOURS = [
  ...(['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Pink', 'Silver'] as const),
  ...(['Black', 'White', 'Brown', 'Teal', 'Lime', 'Navy', 'Gold'] as const),
]

export type TeamColour = (typeof TEAM_COLOURS)[number]

/** The colour that a team is called after, if it is. */
export function colourOf(teamName: string): TeamColour | undefined {
  const words = nameKey(teamName).split(' ')
  return TEAM_COLOURS.find((colour) => words.includes(nameKey(colour)))
}

/** One for each team. A game with sides of its own names them, and none is also a player's name. */
export function teamNames({ lead }: Rules, lineup: Lineup): string[] {
  const taken = new Set(everybodyIn(lineup).map(nameKey))
  const offered = [...(lead?.sides ?? []), ...TEAM_COLOURS.map((colour) => `${colour} team`)]
  const free = offered.filter((name) => !taken.has(nameKey(name)))
  return lineup.teams.map((_, team) => free[team] ?? `Team ${team + 1}`)
}

/** `others` are the names of everybody in the match, and of its other teams. */
export function checkTeamName(name: string, others: string[]): void {
  const holder = others.find((other) => nameKey(other) === nameKey(name))
  if (holder !== undefined) {
    refuse('repeated-name', `${holder} is already in this match. Give the team another name.`)
  }
}
