import { listed } from '@shared/base/text'
import type { EntrantView } from '@shared/protocol/tournaments'
import { isolated } from './wording'

/** "Amara and Ben", unless the entrant goes by its players' names already. */
export function membersToName({ name, players }: EntrantView): string | undefined {
  if (players.every((player) => name.includes(player.name))) return undefined
  return listed(players.map((player) => isolated(player.name)))
}
