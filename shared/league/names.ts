import { refuse } from '../base/refusal'
import { nameKey } from '../base/text'
import type { Named } from './ledger'

export interface Nicknamed extends Named {
  nickname?: string | null
  /** The keys of the names that were merged into this player. */
  mergedNames?: readonly string[]
  formerNames?: readonly string[]
}

/** The name that is shown, and that tells two people of one name apart. */
export function fullName(name: string, nickname: string | null): string {
  return nickname === null ? name : `${name} (${nickname})`
}

export function plainName({ name, nickname }: Nicknamed): string {
  return nickname ? name.slice(0, -` (${nickname})`.length) : name
}

/** Whoever has this name in full, or else all who have it with a nickname or by a merge. */
export function playersMeant<Player extends Nicknamed>(
  name: string,
  players: readonly Player[],
): Player[] {
  const key = nameKey(name)
  const holder = players.find((player) => nameKey(player.name) === key)
  if (holder) return [holder]
  return players.filter(
    (player) =>
      (player.nickname && nameKey(plainName(player)) === key) || player.mergedNames?.includes(key),
  )
}

/** Refuses if a name means more than one player. */
export function onlyOneOf<Player extends Named>(
  name: string,
  called: Player[],
): Player | undefined {
  if (called.length < 2) return called[0]
  refuse('which-player', `Which ${name}? Use ${called.map((each) => each.name).join(' or ')}.`)
}

/** Stands for somebody who is left unnamed in what is published. */
export const UNNAMED_PLAYER = 'Unnamed player'
