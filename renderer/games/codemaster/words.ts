import type { Side } from '@shared/games/codemaster/state'

export function teamName(team: Side): string {
  return team === 0 ? 'Team Sun' : 'Team Moon'
}
