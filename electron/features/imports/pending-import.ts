import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Day } from '@shared/base/calendar'
import { untimed, withPlayers } from '@shared/league/ledger'
import type { World } from '../../platform/world'
import { startOfDay } from '../../store/sessions/sessions'
import type { Store } from '../../store/store'
import type { Entry } from './planning/batches'
import type { KeyedResult } from './planning/holdings'

/** Writes an import's rows where nobody sees them, until `finish` shows them all at once. */
export class PendingImport {
  private readonly id: string
  private readonly newPlayerIds = new Map<string, string>()

  constructor(
    private readonly store: Store,
    private readonly world: World,
  ) {
    this.id = world.newId()
    store.imports.begin(this.id)
  }

  commit(batch: Entry[]): void {
    this.store.imports.write(() => batch.forEach((entry) => this.write(entry)))
  }

  finish(): void {
    this.store.transaction(() => {
      this.store.imports.finish(this.id)
      this.store.seasons.copyLengths()
    })
  }

  private write(entry: Entry): void {
    const { store, world, id: importId } = this
    switch (entry.kind) {
      case 'player':
        return void this.newPlayerIds.set(entry.key, this.addPlayer(entry.name))
      case 'result':
        return this.addResult(entry.result)
      case 'adjustment': {
        const playerId = this.idOf(entry.adjustment.playerId)
        return store.adjustments.add({ ...entry.adjustment, id: world.newId(), playerId }, importId)
      }
      case 'visit': {
        const { date, playerId } = entry.visit
        return store.imports.checkIn(this.sessionOn(date), this.idOf(playerId), importId)
      }
    }
  }

  private addPlayer(name: string): string {
    // They may have walked in, and been typed in, since the import was planned.
    const known = this.store.players.byName(name)
    if (known) return known.id
    const id = this.world.newId()
    this.store.players.add({ id, name }, this.world.now(), this.id)
    return id
  }

  private addResult({ date, importKey, ...scored }: KeyedResult): void {
    const playedAt = (this.store.imports.lastPlayedOn(date) ?? startOfDay(date)) + 1
    const origin = untimed(this.sessionOn(date), playedAt)
    const version = { ...withPlayers(scored, (who: string) => this.idOf(who)), ...origin }
    this.store.results.write(this.world.newId(), version, { importId: this.id, importKey })
  }

  private sessionOn(date: Day): string {
    return this.store.sessions.on(date, () => this.world.newId())
  }

  private idOf(who: string): string {
    return this.newPlayerIds.get(who) ?? who
  }
}

/** Deletes what an unfinished import wrote, between moves. */
export async function discardPending(store: Store): Promise<void> {
  while (store.imports.anyPending()) {
    store.imports.discardSome()
    await nextTurn()
  }
}
