import { refuse } from '@shared/base/refusal'
import type { Envelope } from '@shared/protocol/commands'
import type { Page } from '../../server/clients'
import type { Store } from '../../store/store'

/** Whatever a command from a table's tablet names has to be at that table. */
export function checkOwnTable(store: Store, sender: Page, command: Envelope): void {
  if (sender.role !== 'table') return
  const own = sender.tableId.value
  const sitting = own === null ? undefined : store.sittings.at(own)
  const allowed = {
    tableId: own,
    sittingId: sitting?.id,
    matchId: sitting?.matchId,
    deckOf: sitting?.matchId,
  }
  const isOwn = Object.entries(allowed).every(([field, value]) =>
    [undefined, value].includes(command[field] as never),
  )
  if (own === null || !isOwn)
    refuse('not-allowed', 'This tablet is for its own table. Ask the staff.')
}
