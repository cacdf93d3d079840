import { describe, expect, test } from 'vitest'
import { confirm, nightWithPhones, report } from '../../host/phones/tables'
import { openRoom } from '../../host/room'
import { hearts, historyAt } from '../../host/history'

const ASKS = { code: 'confirm-another-game' }
const YES = { confirmed: [ASKS.code] }
const GAME = { Ann: 9, Bo: 4 }

async function afterOneGame() {
  const room = await openRoom()
  const history = historyAt(room)
  await history.enter(GAME)
  return { room, history, referee: room.referee }
}

describe('a result that the evening has already', () => {
  test('is asked about, however it is written down, and counts twice only after a yes', async () => {
    const { history, referee } = await afterOneGame()
    const sheet = { ...hearts({ bo: 4, ANN: 9 }), game: 'hearts' }
    expect(await referee.send('result.enter', { sheet })).toMatchObject({
      ...ASKS,
      message: expect.stringContaining('Hearts: Ann 9, Bo 4'),
    })
    expect(await referee.send('result.enter', { sheet, confirmed: ['confirm'] })).toMatchObject(
      ASKS,
    )
    expect(await history.points()).toEqual({ Ann: 5, Bo: 1 })
    await referee.do('result.enter', { sheet, ...YES })
    expect(await history.points()).toEqual({ Ann: 10, Bo: 2 })
  })

  test('is not one with another score, player, game or date, or one that is void', async () => {
    const { history, referee } = await afterOneGame()
    await history.makeVoid()
    await history.enter(GAME)
    await history.enter({ Ann: 9, Bo: 5 })
    await history.enter({ Ann: 9, Cy: 4 })
    await history.enter(GAME, '2026-03-01')
    await referee.do('result.enter', { sheet: { ...hearts(GAME), game: 'Spades' } })
    expect(await history.results()).toHaveLength(5)
  })

  test('is asked about in a second session of that date, and on an earlier evening', async () => {
    const { history, referee } = await afterOneGame()
    await referee.do('session.end')
    await referee.do('session.start')
    await history.enter(GAME, '2026-03-01')
    for (const date of [undefined, '2026-03-01']) {
      expect(await referee.send('result.enter', { sheet: hearts(GAME), date })).toMatchObject(ASKS)
    }
  })

  test('is asked about when a correction of scores or of the date makes it', async () => {
    const { history, referee } = await afterOneGame()
    await history.enter({ Ann: 9, Bo: 5 })
    const rescored = { ...(await history.newest()), sheet: hearts(GAME) }
    expect(await referee.send('result.correct', rescored)).toMatchObject(ASKS)
    await history.enter(GAME, '2026-03-01')
    const [{ id: resultId, version }] = await history.results({ date: '2026-03-01' })
    const moved = { resultId, version, date: '2026-03-06' }
    expect(await referee.send('result.correct', moved)).toMatchObject(ASKS)

    await referee.do('result.correct', { ...rescored, ...YES })
    // It is no more like the other for being written in another order.
    await history.correct({ sheet: hearts({ Bo: 4, Ann: 9 }) })
  })

  test('is asked about when reversing a void would bring it back', async () => {
    const { history, referee } = await afterOneGame()
    const change = await history.makeVoid()
    await history.enter(GAME)
    expect(await referee.send('change.reverse', { change })).toMatchObject(ASKS)
    expect(await history.results()).toHaveLength(1)
  })

  test('is asked about when it was dealt', async () => {
    const { referee } = await openRoom()
    await referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
    await referee.scoreRound([3, 2, 1])
    const [{ sides }] = referee.evening.results
    const lines = sides.map(({ players, score }) => ({ players: [players[0].who.name], score }))
    const sheet = { game: 'Call Me', decidedBy: 'highest', lines }
    expect(await referee.send('result.enter', { sheet })).toMatchObject(ASKS)
  })

  test('is asked about when phones report it as their next game, and the report waits', async () => {
    const room = await nightWithPhones()
    await report(room, room.tables[0][0], [9, 4, 7])
    await confirm(room)
    await report(room, room.tables[0][1], [9, 4, 7])
    await expect(confirm(room)).rejects.toThrow('already has')
    expect([room.referee.reports.length, room.referee.evening.results.length]).toEqual([1, 1])
  })
})

test('a sheet that was open while its table’s report was confirmed asks, whatever is on it', async () => {
  const room = await nightWithPhones()
  const { referee } = room
  const sheetOf = (table) => hearts(Object.fromEntries(table.map(({ name }, at) => [name, at])))
  const [first, second] = room.tables.map(sheetOf)
  await report(room, room.tables[0][0], [9, 4, 7])
  await confirm(room)

  expect(await referee.send('result.enter', { sheet: first, since: 0 })).toMatchObject({
    ...ASKS,
    message: expect.stringContaining('since this sheet was opened'),
  })
  await referee.do('result.enter', { sheet: second, since: 0 })
  await referee.do('result.enter', { sheet: first, since: referee.evening.results[0].playedAt })
  expect(referee.evening.results).toHaveLength(3)
})
