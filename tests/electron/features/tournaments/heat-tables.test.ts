import { expect, test } from 'vitest'
import { INTERRUPTING } from '../../client'
import { tablesIn } from '../../host/league-night'
import { HOUR, openRoom } from '../../host/room'
import { createCup, refusal, startCup, swiss } from '../../host/tournament/cup'

const [SEMI_1, SEMI_2] = ['Semi-final 1', 'Semi-final 2']
const venue = (tables, screens = 0) => ({ venue: { tables, screens, decks: tables - screens } })
const playable = (cup) =>
  cup.view.heats.filter(({ status }) => ['ready', 'playing'].includes(status))
const tablesOf = (cup) => playable(cup).map(({ table }) => table)
const seatedIn = (room) => tablesIn(room).map((names) => names.toSorted().join(' '))
const openTable = ({ referee }, players) => referee.do('sitting.open', { game: 'Azul', players })
const change = ({ referee }, tableId, fields) =>
  referee.do('venue.change-table', { tableId, ...fields })

async function showOnScreen({ referee }, tableId) {
  const [{ id: screenId }] = referee.screens
  await referee.do('screen.show', { screenId, showing: { kind: 'table', tableId } })
}

test('a round takes two free tables that seat it, beside another game, and keeps them', async () => {
  const room = await openRoom()
  await openTable(room, ['Yan', 'Zed'])
  await change(room, 2, { closed: true })
  await change(room, 3, { seats: 2 })
  await change(room, 4, { name: 'Window' })
  const cup = await startCup(12, { format: { ...swiss(2), tableSize: 4 }, ...venue(2) }, room)
  expect(playable(cup).map(({ tableName }) => tableName)).toEqual(['Window', 'Table 5', null])
  await cup.favourites('Round 1, heat 2')
  expect(tablesOf(cup)).toEqual([4, 5])
  expect(seatedIn(room)[0]).toBe('Yan Zed')
})

test('a heat whose player is in another game lets the next go first, and then says whom it awaits', async () => {
  const room = await openRoom()
  await openTable(room, ['Ann', 'Zed'])
  const cup = await startCup(4, venue(1), room)
  expect(seatedIn(room)).toEqual(['Ann Zed', 'Bo Cy'])
  expect(cup.heat(SEMI_1)).toMatchObject({ turn: 1, heldBy: [] })
  await cup.favourites(SEMI_2)
  expect(cup.heat(SEMI_1)).toMatchObject({ table: null, heldBy: [{ name: 'Ann', tableId: 1 }] })

  for (const [type, fields] of [
    ['heat.deal', { heat: 0 }],
    ['heat.seat', { heats: [0] }],
  ]) {
    expect(await cup.send(type, fields)).toMatchObject(refusal('confirm-interrupt'))
  }
  await cup.do('heat.seat', { heats: [0], ...INTERRUPTING })
  expect([seatedIn(room), cup.heat(SEMI_1).heldBy]).toEqual([['Ann Di'], []])
  expect(room.referee.tables.awaited).toMatchObject([{ game: 'Azul' }])
})

test('somebody who has gone home is not seated for their next heat', async () => {
  const cup = await startCup(4)
  await cup.do('session.go-home', { playerId: cup.referee.idOf('Ann') })
  expect(tablesOf(cup)).toEqual([1, 2])
  await cup.favourites(SEMI_1, SEMI_2)
  expect([cup.heat('Final').heldBy, seatedIn(cup)]).toEqual([[{ name: 'Ann', tableId: null }], []])
  await cup.do('session.check-in', { name: 'Ann' })
  expect(seatedIn(cup)).toEqual(['Ann Bo'])
})

test('an undone check-in gives the heat’s table to the next, and the heat waits for them', async () => {
  const cup = await startCup(4, venue(1))
  await cup.do('session.undo-check-in', { playerId: cup.referee.idOf('Ann') })
  expect(seatedIn(cup)).toEqual(['Bo Cy'])
  expect(cup.heat(SEMI_1).heldBy).toEqual([{ name: 'Ann', tableId: null }])
  await cup.do('session.check-in', { name: 'Ann' })
  await cup.favourites(SEMI_2)
  expect(seatedIn(cup)).toEqual(['Ann Di'])
})

test('two heats are dealt at once, come back after a kill, and each ends by itself', async () => {
  const cup = await startCup(4, venue(2, 2))
  const matchIds = [await cup.deal(SEMI_1), await cup.deal(SEMI_2)]
  await cup.room.restart()
  expect(cup.referee.sittings.map(({ matchId }) => matchId)).toEqual(matchIds)
  await cup.do('table.look', { tableId: 2 })
  await cup.finish('Cy')
  expect([cup.titlesOf('playing'), cup.titlesOf('done')]).toEqual([[SEMI_1], [SEMI_2]])
})

test('a heat is seated where there is a screen, and one that has its own is dealt where it sits', async () => {
  const room = await openRoom()
  for (const tableId of [1, 2, 3]) await change(room, tableId, {})
  await showOnScreen(room, 3)
  expect(await room.referee.do('tournament.venue')).toEqual({ tables: 3, screens: 1 })
  const cup = await startCup(4, venue(2, 1), room)
  expect(tablesOf(cup)).toEqual([3, 2])
  await showOnScreen(room, 2)
  await cup.deal(SEMI_2)
  expect(tablesOf(cup)).toEqual([3, 2])
})

test('a heat that is set aside gives its table to the next, and takes another when it is resumed', async () => {
  const cup = await startCup(4, venue(1, 1))
  const matchId = await cup.deal(SEMI_1)
  await cup.referee.freeTable()
  expect([tablesOf(cup), seatedIn(cup)]).toEqual([[null, 1], ['Bo Cy']])
  await cup.do('match.resume', { matchId })
  expect(tablesOf(cup)).toEqual([2, 1])
  await cup.finish('Di')
  expect(cup.seated('Final')).toEqual(['Di'])
})

test('an undo after the end keeps the table, and sends the next heat back to the queue', async () => {
  const cup = await startCup(4, venue(1, 1))
  await cup.deal(SEMI_1)
  await cup.finish('Di')
  expect(cup.heat(SEMI_2).table).toBe(1)
  await cup.referee.undo()
  expect([tablesOf(cup), cup.heat(SEMI_2).turn, seatedIn(cup)]).toEqual([[1, null], 1, ['Ann Di']])
})

test('an undo after the end calls the winner back from the next heat', async () => {
  const cup = await startCup(4, venue(2, 2))
  await cup.deal(SEMI_2)
  await cup.favourites(SEMI_1)
  await cup.finish('Cy')
  expect(seatedIn(cup)).toEqual(['Ann Cy', 'Bo'])
  await cup.referee.undo()
  expect(seatedIn(cup)).toEqual(['Bo Cy'])
})

test('a corrected result seats the real winner, and a dealt heat that it reopens is nobody’s table', async () => {
  const cup = await startCup(4)
  const correct = async (scores) => {
    const fields = { ...(await cup.resultOf(SEMI_1)), sheet: cup.sheet(scores) }
    await cup.do('result.correct', { ...fields, confirmed: ['confirm'] })
  }
  await cup.favourites(SEMI_1, SEMI_2)
  await correct({ Ann: 1, Di: 2 })
  expect(seatedIn(cup)).toEqual(['Bo Di'])
  await cup.deal('Final')
  await correct({ Ann: 2, Di: 1 })
  expect(cup.heat('Final')).toMatchObject({ table: null, heldBy: [{ name: 'Bo', tableId: 1 }] })
})

test('saved for later it frees its tables, and deleted it leaves a dealt heat as an ordinary match', async () => {
  const cup = await startCup(4)
  await cup.deal(SEMI_1)
  await cup.do('tournament.put-away')
  expect(seatedIn(cup)).toEqual(['Ann Di'])
  await cup.do('tournament.carry-on')
  expect(tablesOf(cup)).toEqual([1, 2])
  await cup.do('tournament.delete', { confirmed: ['confirm-drop-heat'] })
  expect(cup.referee.sittings).toMatchObject([{ heat: null, finished: false }])
})

test('left open, it seats nobody next week until it is carried on, and then only those who came', async () => {
  const cup = await startCup(4)
  await cup.room.restart(() => cup.room.world.pass(7 * 24 * HOUR))
  await cup.do('session.check-in-all', { names: ['Ann', 'Bo', 'Di'] })
  await cup.do('tournament.open')
  expect([cup.view.tonight, tablesOf(cup), seatedIn(cup)]).toEqual([false, [null, null], []])
  await cup.do('tournament.carry-on')
  expect(seatedIn(cup)).toEqual(['Ann Di'])
  expect(cup.heat(SEMI_2).heldBy).toEqual([{ name: 'Cy', tableId: null }])
})

test('a pinned player has their table in every round, and a deal does not move them', async () => {
  const cup = await createCup(4, venue(2, 1))
  await change(cup, 5, { name: 'Door' })
  await cup.do('wish.pin', { playerId: cup.referee.idOf('Cy'), tableId: 5 })
  await cup.do('round.start')
  await cup.deal(SEMI_2)
  expect(tablesOf(cup)).toEqual([1, 5])
  await cup.finish('Cy')
  await cup.favourites(SEMI_1)
  expect(cup.heat('Final').tableName).toBe('Door')
  await cup.referee.freeTable()
  expect(cup.referee.sittings).toMatchObject([{ tableId: 5, heat: { heat: 2 } }])
})

test.each([
  ['drawn at random parts them', null, ['Ann Cy', 'Bo Di']],
  ['seeded by hand stands', { kind: 'hand', entrantIds: [] }, ['Ann Di', 'Bo Cy']],
])('with two kept apart, a bracket that is %s', async (_, by, tables) => {
  const cup = await createCup(4)
  const playerIds = ['Ann', 'Di'].map((name) => cup.referee.idOf(name))
  await cup.do('wish.keep-apart', { playerIds, apart: true })
  if (by) await cup.do('entrant.seed', { by })
  await cup.do('round.start')
  expect(seatedIn(cup).toSorted()).toEqual(tables)
})

test('a latecomer waits a round rather than join somebody whom they are kept from', async () => {
  const cup = await startCup(3, { format: { ...swiss(2), tableSize: 4 } })
  await cup.do('player.add', { name: 'Zed' })
  const playerIds = ['Ann', 'Zed'].map((name) => cup.referee.idOf(name))
  await cup.do('wish.keep-apart', { playerIds, apart: true })
  await cup.do('entrant.add', { entrants: [{ players: ['Zed'] }, { players: ['Yan'] }], now: true })
  expect(seatedIn(cup)).toEqual(['Ann Bo Cy Yan'])
})

test('a team is renamed in its match too, but not to another entrant’s name', async () => {
  const cup = await startCup([{ players: ['Ann', 'Bo'] }, { players: ['Cy'] }])
  await cup.deal('Final')
  const rename = (teamName) =>
    cup.send('entrant.rename', { entrantId: cup.view.entrants[0].id, teamName })
  expect(await rename('cy')).toMatchObject(refusal('repeated-name'))
  await rename('Owls')
  expect(cup.referee.match.names.toSorted()).toEqual(['Cy', 'Owls'])
  expect(cup.referee.openMatches[0].teams).toMatchObject([{ members: ['Ann', 'Bo'], drawn: false }])
})
