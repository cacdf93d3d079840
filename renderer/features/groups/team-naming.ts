import { send } from '@renderer/link/commands'

export interface TeamToName {
  name: string
  members: string[]
  /** Gives undefined if it was refused. */
  rename: (name: string) => Promise<unknown>
}

export function drawnTeam(
  matchId: string,
  seat: number,
  name: string,
  members: string[],
): TeamToName {
  return { name, members, rename: (typed) => send('groups.rename', { matchId, seat, name: typed }) }
}
