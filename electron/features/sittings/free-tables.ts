import { refuse } from '@shared/base/refusal'
import { MOST_TABLES } from '@shared/protocol/fields'
import type { Wishes } from '@shared/seating/wishes'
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
  private readonly pins: Wishes['pins']

  constructor(basics: Basics) {
    const { tables, sittings, wishes } = basics.store
    this.pins = wishes.all().pins
    const taken = new Set(sittings.seated().map(({ tableId }) => tableId))
    this.free = tables.all().filter((table) => !taken.has(table.id) && !isClosed(basics, table))
    this.known = new Set(tables.all().map(({ id }) => id))
  }

  get count(): number {
    return this.free.length
  }

  /** Whether that table was free, or was yet to be made. */
  claim(tableId: number): boolean {
    const index = this.free.findIndex(({ id }) => id === tableId)
    if (index >= 0) this.free.splice(index, 1)
    else if (this.known.has(tableId) || tableId > MOST_TABLES) return false
    this.known.add(tableId)
    return true
  }

  /** Claims the one that most of these players are pinned to, of those that are free and seat them all. */
  pinnedFor(playerIds: string[]): number | undefined {
    const pinned = ({ id }: StoredTable): number =>
      playerIds.filter((playerId) => this.pins[playerId] === id).length
    const [best] = this.free
      .filter((table) => pinned(table) > 0 && (table.seats ?? Infinity) >= playerIds.length)
      .sort((a, b) => pinned(b) - pinned(a))
    return best && this.claim(best.id) ? best.id : undefined
  }

  /** The smallest that seats them and is nobody's pin, so that those who come next still find theirs. */
  existingFor(players: number): number | undefined {
    const room = ({ seats }: StoredTable): number => seats ?? Number.MAX_SAFE_INTEGER
    const isPin = ({ id }: StoredTable): number => Number(Object.values(this.pins).includes(id))
    const [best] = this.free
      .filter((table) => room(table) >= players)
      .sort((a, b) => isPin(a) - isPin(b) || room(a) - room(b))
    return best && this.claim(best.id) ? best.id : undefined
  }

  take(players: number): number {
    return this.existingFor(players) ?? this.fresh()
  }

  takeFor(playerIds: string[]): number {
    return this.pinnedFor(playerIds) ?? this.take(playerIds.length)
  }

  private fresh(): number {
    let id = 1
    while (this.known.has(id)) id += 1
    if (id > MOST_TABLES) refuse('no-free-table', 'Every table is taken. Free one first.')
    this.known.add(id)
    return id
  }
}
