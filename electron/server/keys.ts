import type { Role } from '@shared/protocol/roles'

export interface Holder {
  role: Role
  /** Null for the addresses that a launch prints. */
  device: { id: string; name: string; tableId: number | null } | null
}

/** What the pages' tokens mean. */
export interface Keys {
  /** Null for a token that opens nothing just now. */
  holderOf(token: string): Holder | null
  /** For a page that has dialled with such a token: the code to hang up with. */
  turnAway(token: string): number
  /** Refuses while the owner's PIN is wanted. */
  checkPin(): void
}
