import { listed } from '@shared/base/text'
import { codemasterOf, codemastersOf, opponentsOf } from '@shared/games/codemaster/teams'
import { namer, quoted } from '@renderer/ui/wording'
import { hasPhone } from '../people/match'
import type { CodemasterMatch } from './match'
import { teamName } from './words'

export function bothCodemasters({ view, names }: CodemasterMatch): string {
  return listed(codemastersOf(view.table.teams).map(namer(names)))
}

/** Whose move it is, and what they should do. */
export function cueOf(match: CodemasterMatch): string {
  const { phase, teams, clues } = match.view.table
  switch (phase.kind) {
    case 'arranging':
      return 'Find your team, and sit together'
    case 'choosing': {
      const where = codemastersOf(teams).some(hasPhone) ? 'together, on a phone' : 'in secret'
      return `${bothCodemasters(match)}: choose the Spy ${where}`
    }
    case 'clueing': {
      const codemaster = namer(match.names)(codemasterOf(teams, phase.team))
      return `${codemaster}: give a one-word clue. ${teamName(opponentsOf(phase.team))} guesses`
    }
    case 'guessing': {
      const clue = clues.at(-1)
      const word = clue?.word ? `${quoted(clue.word)} — ` : ''
      const task = clue?.team === phase.team ? 'now it is your guess' : 'who is the Spy?'
      return `${word}${teamName(phase.team)}, ${task}`
    }
    case 'revealed':
      return `${teamName(phase.winner)} wins!`
  }
}
