import type { PhoneRow } from '@shared/protocol/phones'

/** As after a change of network: the player's old phone is silent, and one alone asks for its place. */
export function returningAmong(phones: PhoneRow[]): PhoneRow[] {
  return phones.filter((knock) => knock.replaces && !phones.some((other) => rivals(other, knock)))
}

function rivals(other: PhoneRow, knock: PhoneRow): boolean {
  const isLive = other.connected || !other.admitted
  return isLive && other.id !== knock.id && other.playerId === knock.playerId
}
