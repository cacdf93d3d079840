import { refuse } from '@shared/base/refusal'
import { listed, nameKey } from '@shared/base/text'
import { checkNamesDiffer } from '@shared/engine/match-file'
import { tableName } from '@shared/protocol/tables'
import { askFirst, type HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { playersAt, type Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { named, playerNamed } from '../players'
import { checkOpen } from './free-tables'
import { askToInterrupt, isInPlay, leave } from './making-way'
import { seatGroup } from './seat-group'

export const sittingCommands: HandlersOf<Basics, 'sitting'> = {
  'sitting.open'(context, { tableId, game, players }) {
    // It takes its command's id, so that one sent twice is opened once.
    const { store, world, commandId: id } = context
    const repeated = store.sittings.byId(id)?.tableId
    if (repeated) return { tableId: repeated }
    return store.transaction(() => {
      const playerIds = players.map((name) => playerNamed(context, name))
      checkNamesDiffer(playerIds.map((playerId) => named(store, playerId).name))
      const sessionId = store.sessions.tonight(world.now(), () => world.newId())
      store.sessions.setEnded(sessionId, null)
      for (const playerId of playerIds) store.checkIns.set(sessionId, playerId, { goneHome: false })
      const title = game && store.games.library().gameNamed(game)
      const group = { id, sessionId, game: title, playerIds, tableId }
      return { tableId: seatGroup(context, group) }
    })
  },

  'sitting.end'({ store }, { sittingId, noResult }) {
    const sitting = knownSitting(store, sittingId)
    if (sitting.heat && !sitting.matchId && !sitting.finished) {
      refuse('heat-waiting', 'A heat keeps its table until it has a result. Enter one, or move it.')
    }
    store.transaction(() => leave(store, { ...sitting, finished: noResult ?? sitting.finished }))
    return null
  },

  'sitting.move'(context, { sittingId, tableId }) {
    const { store } = context
    const sitting = knownSitting(store, sittingId)
    if (!sitting.seated) refuse('stale', 'They have left their table. Look at the tables again.')
    if (sitting.tableId === tableId) return null
    checkOpen(context, tableId)
    const there = store.sittings.at(tableId)
    if (there) askToInterrupt(context, [there], [])
    store.transaction(() => {
      if (there) leave(store, there)
      store.sittings.seat(
        sittingId,
        tableId,
        playersAt(sitting).map(({ id }) => id),
      )
    })
    return null
  },
}

export const venueCommands: HandlersOf<Basics, 'venue'> = {
  'venue.change-table'(context, { tableId: id, closed, ...changes }) {
    const { store, world } = context
    const before = store.tables.byId(id) ?? { id, name: null, seats: null, closedFor: null }
    const { name = before.name, seats = before.seats } = changes
    checkNameIsFree(store, id, name)
    store.transaction(() => {
      if (closed) clear(context, id)
      const tonight = closed ? store.sessions.tonight(world.now(), () => world.newId()) : null
      store.tables.save({
        id,
        name,
        seats,
        closedFor: closed === undefined ? before.closedFor : tonight,
      })
    })
    return null
  },

  'venue.remove-table'(context, { tableId }) {
    const { store } = context
    const pinned = Object.entries(store.wishes.all().pins).flatMap(([id, at]) =>
      at === tableId ? named(store, id).name : [],
    )
    store.transaction(() => {
      clear(context, tableId)
      if (pinned.length > 0) {
        askFirst(context, 'confirm-unpin', `${listed(pinned)} will no longer be pinned to it.`)
      }
      store.tables.delete(tableId)
    })
    return null
  },
}

function knownSitting(store: Store, id: string): Sitting {
  return (
    store.sittings.byId(id) ?? refuse('stale', 'That table has been drawn again. Look at it again.')
  )
}

function clear(basics: Basics, tableId: number): void {
  const { store } = basics
  const sitting = store.sittings.at(tableId)
  if (!sitting) return
  if (isInPlay(basics, sitting)) {
    refuse('table-in-use', `${store.tables.nameOf(tableId)} is in a game. Move or end that first.`)
  }
  leave(store, sitting)
}

function checkNameIsFree({ tables }: Store, id: number, name: string | null): void {
  const wanted = name ?? tableName(id, {})
  // A table that is made later is called by its number.
  const numbered = Number(/^table (\d+)$/.exec(nameKey(wanted))?.[1] ?? id)
  const isTaken = [...tables.all().map((table) => table.id), numbered].some(
    (other) => other !== id && nameKey(tables.nameOf(other)) === nameKey(wanted),
  )
  if (isTaken) refuse('repeated-name', `${wanted} is another table’s name. Choose another.`)
}
