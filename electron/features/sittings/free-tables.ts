import { refuse } from '@shared/base/refusal'
import { MOST_TABLES } from '@shared/protocol/fields'
import type { StoredTable } from '../../store/tables/tables'
import type { Basics } from '../basics'

export function isClosed({ store, world }: Basics, table: StoredTable | undefined): boolean {
  return Boolean(table?.closedFor) && table?.closedFor === store.sessions.current(world.now())?.id
}

export function checkOpen(basics: Basics, tableId: number): void {
  const { tables } = basics.store
  if (isClosed(basics, tables.byId(tableId))) {
    refuse('table-closed', `${tables.nameOf(tableId)} is closed tonight. Choose another table.`)
  }
}

/** The tables that nobody is at, from which groups take one each. More are made when they run out. */
export class FreeTables {
  private readonly free: StoredTable[]
  private readonly known: Set<number>

  constructor(basics: Basics) {
    const { tables, sittings } = basics.store
    const taken = new Set(sittings.seated().map(({ tableId }) => tableId))
    this.free = tables.all().filter((table) => !taken.has(table.id) && !isClosed(basics, table))
    this.known = new Set(tables.all().map(({ id }) => id))
  }

  /** Whether that table was free, or was yet to be made. */
  claim(tableId: number): boolean {
    const index = this.free.findIndex(({ id }) => id === tableId)
    if (index >= 0) this.free.splice(index, 1)
    else if (this.known.has(tableId)) return false
    this.known.add(tableId)
    return true
  }

  /** The smallest that seats them, so that a larger group still finds one. */
  existingFor(players: number): number | undefined {
    const room = ({ seats }: StoredTable): number => seats ?? Number.MAX_SAFE_INTEGER
    const [best] = this.free
      .filter((table) => room(table) >= players)
      .sort((a, b) => room(a) - room(b))
    return best && this.claim(best.id) ? best.id : undefined
  }

  take(players: number): number {
    return this.existingFor(players) ?? this.fresh()
  }

  private fresh(): number {
    let id = 1
    while (this.known.has(id)) id += 1
    if (id > MOST_TABLES) refuse('no-free-table', 'Every table is taken. Free one first.')
    this.known.add(id)
    return id
  }
}
