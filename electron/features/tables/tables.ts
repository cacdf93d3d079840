import { EventEmitter } from 'node:events'
import { attempt, Refusal } from '@shared/base/refusal'
import type { Seat } from '@shared/base/seats'
import type { Entry } from '@shared/engine/timeline'
import { derived, unwatched } from '../../platform/changes'
import { saveIfPossible } from '../../platform/faults'
import type { Basics } from '../basics'
import { loadMatch, type LiveMatch, type Maker } from '../matches'
import { Table, type TableEvents } from './table'

/** For all that deals with the tables. */
export interface TableNeeds extends Basics {
  tables: Tables
}

/** Every table's play. Which match is at which follows from the stored sittings. */
export class Tables {
  readonly events: TableEvents = new EventEmitter()
  private readonly byId = new Map<number, Table>()

  private readonly dealt = derived(() =>
    this.basics.store.sittings.seated().filter(({ matchId }) => matchId !== null),
  )

  /** By player: the match that goes on at a table which they have got up from. */
  private readonly awaiting = derived(() => {
    const playing = this.dealt().filter(({ finished }) => !finished)
    return new Map(playing.flatMap((sitting) => sitting.players.map(({ id }) => [id, sitting])))
  })

  /** The table of the only match being played. With none, it is the one that has just finished. */
  readonly only = derived((): number | null => {
    const playing = this.dealt().filter(({ finished }) => !finished)
    if (playing.length > 0) return playing.length === 1 ? (playing[0]?.tableId ?? null) : null
    const endOf = (matchId: string | null): number =>
      this.basics.store.matches.finishedAt(matchId ?? '') ?? 0
    return this.dealt().toSorted((a, b) => endOf(b.matchId) - endOf(a.matchId))[0]?.tableId ?? null
  })

  constructor(private readonly basics: Basics) {
    this.reload()
  }

  /** Those with a match, finished or not. */
  get live(): Table[] {
    return this.dealt().map(({ tableId }) => this.at(tableId))
  }

  /** Those with a match that is not finished. */
  get playing(): Table[] {
    return this.dealt().flatMap(({ tableId, finished }) => (finished ? [] : this.at(tableId)))
  }

  at(tableId: number): Table {
    const table = this.byId.get(tableId) ?? new Table(tableId, this.basics, this.events)
    this.byId.set(tableId, table)
    return table
  }

  /** The player's own, or that of a match which still has their seat. Anybody else watches the only match. */
  followedBy(playerId: string): Table | null {
    const own = this.basics.store.sittings.ofPlayer(playerId) ?? this.awaiting().get(playerId)
    const tableId = own?.tableId ?? this.only()
    return tableId === null ? null : this.at(tableId)
  }

  /** A null seat only watches. */
  placeOf(playerId: string): { tableId: number | null; seat: Seat | null } {
    const table = this.followedBy(playerId)
    return { tableId: table?.id ?? null, seat: table?.match?.seatOf(playerId) ?? null }
  }

  holding(matchId: string): Table | undefined {
    return [...this.byId.values()].find(({ match }) => match?.id === matchId)
  }

  /** The match at a table, or any other rebuilt from the store. */
  find(matchId: string): LiveMatch {
    return this.holding(matchId)?.match ?? loadMatch(this.basics.store, matchId)
  }

  /** Whether or not the match is at a table. */
  play(match: LiveMatch, entry: Entry, commandId: string, maker?: Maker): void {
    const table = this.holding(match.id)
    if (table) table.play(entry, commandId, maker)
    else match.commit(entry, commandId, this.basics.world.now(), maker)
  }

  /** A reaction, which a command calls itself if it has more to do at the table. */
  follow(): void {
    const wanted = new Map(this.dealt().map(({ tableId, ...sitting }) => [tableId, sitting]))
    unwatched(() => {
      const left = new Map<string, Table>()
      for (const table of this.byId.values()) {
        if (!table.match || table.match.id === wanted.get(table.id)?.matchId) continue
        left.set(table.match.id, table)
        table.show(null)
      }
      for (const [tableId, { id, matchId }] of wanted) {
        const table = this.at(tableId)
        if (!matchId || table.match) continue
        this.bringIn(table, id, matchId)
        const from = left.get(matchId)
        if (from) this.events.emit('moved', from, table)
      }
    })
  }

  /** Starts again from the store, after a launch or a restore. Nothing is dealt until somebody says. */
  reload(): void {
    for (const table of this.byId.values()) table.show(null)
    this.follow()
    this.freezeAll()
  }

  freezeAll(): void {
    for (const table of this.byId.values()) table.freeze(true)
  }

  /** Makes a change to the settings, which starts or stops auto-deal wherever that has been turned. */
  changingSettings(change: () => void): void {
    const before = this.live.map((table) => ({ table, was: table.settings.playingToo }))
    this.basics.store.transaction(change)
    for (const { table, was } of before) if (table.settings.playingToo !== was) table.turnAutoDeal()
  }

  close(): void {
    for (const table of this.byId.values()) table.close()
  }

  /** A match that cannot be rebuilt is set aside, so that the app still opens. Resuming it says why. */
  private bringIn(table: Table, sittingId: string, matchId: string): void {
    const { store } = this.basics
    const match = attempt(() => loadMatch(store, matchId))
    if (!(match instanceof Refusal)) return table.show(match)
    saveIfPossible(() =>
      store.transaction(() => store.sittings.leave(sittingId, { owesResult: true })),
    )
  }
}
