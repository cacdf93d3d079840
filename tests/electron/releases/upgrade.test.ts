import { writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { DAY, withStore } from '../backups'
import { connect, DEAL, START_ROUND } from '../client'
import { databaseIn, rows, tempFolder } from '../data-folder'
import { MINUTE, namesOf, play } from '../host/league-night'
import { whoIsWhere } from '../host/many-tables'
import { confirm } from '../host/phones/tables'
import { openRoom } from '../host/room'
import { readRelease } from './kept'
import { Schema6 } from './schema-6'

const ABC = ['Ann', 'Bo', 'Cy']
const DEF = ['Di', 'Ed', 'Flo']
const GHI = ['Gus', 'Hal', 'Ida']

/** Today's host on what `fill` writes, or adds to `database`. Its clock says 8 pm unless `at` is given. */
async function upgraded(fill, { database, at } = {}) {
  const room = await openRoom()
  return room.restart(() => {
    room.folder = tempFolder()
    if (at) room.world.setClockOn(at - room.world.now())
    if (database) writeFileSync(databaseIn(room.folder), database)
    const old = new Schema6(databaseIn(room.folder))
    old.db.transaction(() => {
      if (!database) old.evening()
      room.made = fill(old)
    })()
    old.db.close()
  })
}

const awaited = ({ referee }) => referee.tables.awaited.map(({ players }) => namesOf(players))
const finished = ({ referee }) => referee.sittings.map((sitting) => sitting.finished)
const sittingsOfResults = ({ folder }) =>
  rows(folder, 'SELECT sitting_id AS id FROM results ORDER BY version_id').map(({ id }) => id)

describe('in the middle of a league night', () => {
  test('the last round keeps its tables, and only a table that owes a result is asked for one', async () => {
    const second = [
      ['Ann', 'Di', 'Gus'],
      ['Bo', 'Ed', 'Hal'],
      ['Cy', 'Flo', 'Ida'],
    ]
    const room = await upgraded((old) => {
      old.round(1, [ABC, DEF, GHI])
      old.result(ABC)
      old.result(GHI)
      old.round(2, second, { game: 'Azul', gone: ['Ida'] })
      old.result(second[1])
    })
    expect(await whoIsWhere(room)).toEqual({ 1: second[0], 2: second[1], 3: ['Cy', 'Flo'] })
    expect([finished(room), awaited(room)]).toEqual([[false, true, false], [DEF]])
    expect(room.referee.tables.round).toMatchObject({ number: 2, game: 'Azul' })

    await play(room, second[0])
    await play(room, DEF)
    expect([finished(room), awaited(room)]).toEqual([[true, true, false], []])
    expect(sittingsOfResults(room).map(Boolean)).toEqual([false, false, false, true, true])
  })

  test('reports go on waiting, an earlier round’s too, and each ends its own table’s game', async () => {
    const room = await upgraded((old) => {
      const [first] = old.round(1, [ABC, DEF])
      old.result(DEF)
      old.report(first, ABC)
      const [, second] = old.round(2, [DEF, ABC])
      old.report(second, ['Cy', 'Bo', 'Ann'])
    })
    const titles = room.referee.reports.map(({ title }) => title)
    expect(titles).toEqual(['Table 1, round 1', 'Table 2, round 2'])
    await confirm(room)
    expect([finished(room), awaited(room)]).toEqual([[false, false], []])
    await confirm(room)
    expect([finished(room), room.referee.reports]).toEqual([[false, true], []])
  })

  test('the match on the big screen stays at its table, and a parked one is set aside', async () => {
    const room = await upgraded((old) => {
      old.round(1, [ABC, DEF, GHI])
      return [old.match(ABC), old.match(GHI)]
    })
    const [parked, shown] = room.made
    expect(await whoIsWhere(room)).toEqual({ 2: DEF, 3: GHI })
    expect([room.screen.match.id, room.screen.table.id, awaited(room)]).toEqual([shown, 3, []])

    await room.referee.do('match.resume', { matchId: parked })
    await room.referee.play(START_ROUND, DEAL)
    expect(await whoIsWhere(room)).toEqual({ 1: ABC, 2: DEF, 3: GHI })
  })

  test('a match of people from several tables gets one of its own, and leaves none empty', async () => {
    const players = [...DEF, 'Gus', 'Jo', 'Kit']
    const room = await upgraded((old) => {
      old.round(1, [ABC, DEF, GHI])
      old.match(players)
    })
    expect(await whoIsWhere(room)).toEqual({ 1: ABC, 3: ['Hal', 'Ida'], 4: players })
    expect(awaited(room)).toEqual([DEF])
  })
})

test('a venue that only ever dealt has one table, and opens in its match', async () => {
  const room = await upgraded((old) => [old.match(DEF), old.match(ABC)])
  expect([room.referee.match.id, room.referee.tables.tables.length]).toEqual([room.made[1], 1])
  expect(room.referee.openMatches).toHaveLength(2)
})

test('an earlier evening’s tables hold nobody and owe nothing', async () => {
  const room = await upgraded(
    (old) => {
      old.round(1, [ABC, DEF])
      old.setting('matchOnTable', null)
    },
    { at: new Date('2026-03-06T20:00').getTime() + 7 * DAY },
  )
  await room.referee.do('session.check-in-all', { names: ABC })
  expect([await whoIsWhere(room), awaited(room)]).toEqual([{}, []])
})

test('the screens’ bookmarks still work, at the same port', async () => {
  const bookmarks = (old) => {
    old.bookmark('screen', 'projector-token')
    old.bookmark('tv', 'television-token')
    old.setting('port', 8123)
    return old.match(ABC)
  }
  const room = await upgraded(bookmarks)
  for (const token of ['projector-token', 'television-token']) {
    const screen = await connect(new URL(`#token=${token}`, room.running.screenUrl).href)
    expect(screen.match.id).toBe(room.made)
  }

  const folder = tempFolder()
  const old = new Schema6(databaseIn(folder))
  old.setting('port', 8123)
  old.db.close()
  expect(await withStore(folder, ({ settings }) => settings.recall('port'))).toBe(8123)
})

describe('the kept database, a minute after it was closed', () => {
  const { database, held } = readRelease(6)
  const open = held.matches.filter(({ facts }) => !facts.finished)
  const then = { database, at: held.madeAt + MINUTE }
  const tablesOfHeats = ({ referee }) =>
    referee.tournament.heats.flatMap(({ status, table }) => (table ? `${status} at ${table}` : []))

  test('has its heats at the tables that they were told, and its other matches set aside', async () => {
    const room = await upgraded(() => undefined, then)
    expect(tablesOfHeats(room)).toEqual(['playing at 1', 'ready at 4'])
    expect(await whoIsWhere(room)).toEqual({ 1: ['Flo', 'Cy'], 4: ['Ann', 'Di'] })
    expect(room.screen.match.id).toBe(open.at(-1).id)
    expect(room.referee.openMatches).toHaveLength(open.length)
    expect(new Set(sittingsOfResults(room))).toEqual(new Set([null]))

    await room.referee.do('table.look', { tableId: 1 })
    await room.referee.play(...open.at(-1).ending.moves)
    expect(sittingsOfResults(room).at(-1)).toBe(room.referee.table.sitting.id)
    expect(room.referee.tournament.heats[3].status).toBe('done')
  })

  test('gives no heat’s table to a side match that was on the big screen', async () => {
    const room = await upgraded((old) => {
      old.sessionId = old.db.prepare('SELECT id FROM sessions WHERE active_at > 0').pluck().get()
      old.now = held.madeAt - MINUTE
      old.match(['Xan', 'Yol', 'Zed'])
    }, then)
    expect(await whoIsWhere(room)).toEqual({ 4: ['Ann', 'Di'], 5: ['Xan', 'Yol', 'Zed'] })
  })
})
