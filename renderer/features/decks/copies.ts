import { counted, listed } from '@shared/base/text'
import type { Copy } from '@shared/protocol/erasure'
import { isolated } from '@renderer/ui/wording'

/** "Team (Ana Silva) and Class (12 cards)". */
export function copiesInWords(copies: Copy[]): string {
  return listed(
    copies.map(({ deck, names }) => {
      const who = names.length > 2 ? counted(names.length, 'card') : listed(names.map(isolated))
      return `${isolated(deck)} (${who})`
    }),
  )
}
