import { MAX_TEXT_LENGTH, nameKey } from '@shared/base/text'
import { fullName, plainName } from '@shared/league/names'
import type { Player, PlayerStore } from './players'

type Called = Pick<Player, 'name' | 'nickname'>

/**
 * For somebody who is known to be none of these players: their name, or "Sam (2)" if it would be
 * taken for another's. Two people of one name can be merged later, but never parted.
 */
export function nameApartFrom(players: PlayerStore, { name, nickname }: Called): Called {
  const names = players.all().flatMap((player) => [player.name, plainName(player)])
  const merged = players.withOtherNames().flatMap(({ mergedNames }) => mergedNames)
  const taken = new Set([...names.map(nameKey), ...merged])
  const plain = Array.from(plainName({ id: '', name, nickname }))
  let called = { name, nickname }
  for (let number = 2; taken.has(nameKey(called.name)); number += 1) {
    const start = plain.slice(0, MAX_TEXT_LENGTH - ` (${number})`.length).join('')
    called = { name: fullName(start.trimEnd(), String(number)), nickname: String(number) }
  }
  return called
}
