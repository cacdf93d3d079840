import { expect, test } from 'vitest'
import { everyRow, failEvery } from '../../data-folder'
import { HOUR, openRoom } from '../../host/room'
import { hearts, historyAt } from '../../host/history'

async function openHistory() {
  const room = await openRoom()
  return { room, referee: room.referee, history: historyAt(room) }
}

test('a result is tonight’s, makes players of new names, and counts at once', async () => {
  const { referee, history } = await openHistory()
  await referee.do('player.add', { name: 'Ann' })
  await history.enter({ ANN: 9, Bo: -4.5 })
  expect(await history.lines()).toEqual(['1 Ann 9, 2 Bo -4.5'])
  expect(referee.evening.results).toMatchObject([{ date: '2026-03-06', timed: true }])
  expect(referee.players.map(({ name }) => name)).toEqual(['Ann', 'Bo'])
  expect(await history.points()).toEqual({ Ann: 5, Bo: 1 })
})

test('a result after midnight belongs to the evening that is still going on', async () => {
  const { room, history } = await openHistory()
  await history.enter({ Ann: 1, Bo: 0 })
  await room.pass(5 * HOUR)
  await history.enter({ Ann: 2, Bo: 0 })
  expect(await history.lines({ date: '2026-03-06' })).toHaveLength(2)
})

test('a back-dated result goes after that evening’s others, and starts no evening', async () => {
  const { referee, history } = await openHistory()
  await history.enter({ Ann: 1, Bo: 0 }, '2026-02-27')
  await history.enter({ Ann: 2, Bo: 0 }, '2026-02-20')
  await history.enter({ Ann: 3, Bo: 0 }, '2026-02-27')
  expect((await history.results()).map(({ sides }) => sides[0].score)).toEqual([3, 1, 2])
  expect(await history.results()).toMatchObject(Array(3).fill({ timed: false }))
  expect(referee.evening).toMatchObject({ session: null, results: [] })
})

test.each([
  ['future-date', { sheet: hearts({ Ann: 1, Bo: 0 }), date: '2026-03-07' }],
  ['malformed', { sheet: hearts({ Ann: 1, Bo: 0 }), date: '2026-02-30' }],
  ['malformed', { sheet: hearts({ Ann: 1e13, Bo: 0 }) }],
  ['sheet', { sheet: hearts({ Ann: 1, Bo: null }) }],
  ['repeated-name', { sheet: hearts({ Ann: 2, Sam: 1, 'Sam (tall)': 0 }) }],
])('a result refused as %s leaves no player or evening behind', async (code, fields) => {
  const { room, referee } = await openHistory()
  await referee.do('player.add', { name: 'Sam', nickname: 'tall' })
  const disk = everyRow(room.folder)
  expect(await referee.send('result.enter', fields)).toMatchObject({ type: 'refusal', code })
  expect(everyRow(room.folder)).toEqual(disk)
})

test('a correction keeps the result’s time, and standings follow', async () => {
  const { room, history } = await openHistory()
  await history.enter({ Ann: 9, Bo: 4 })
  const [{ id, playedAt }] = await history.results()
  expect(await history.points()).toEqual({ Ann: 5, Bo: 1 })
  await room.pass(HOUR)
  await history.correct({ sheet: hearts({ Ann: 9, Cy: 14 }) })
  expect(await history.results()).toMatchObject([{ id, playedAt }])
  expect(await history.points()).toEqual({ Cy: 5, Ann: 1 })
})

test('a change of date moves a result out of tonight, and back', async () => {
  const { referee, history } = await openHistory()
  await history.enter({ Ann: 9, Bo: 4 })
  await history.correct({ date: '2026-02-27' })
  expect(referee.evening.results).toEqual([])
  expect(await history.lines({ date: '2026-02-27' })).toEqual(['1 Ann 9, 2 Bo 4'])
  await history.correct({ date: '2026-03-06' })
  expect(referee.evening.results).toHaveLength(1)
})

test('a correction that changes nothing is not logged', async () => {
  const { history } = await openHistory()
  await history.enter({ Ann: 9, Bo: 4 })
  const same = { sheet: hearts({ Ann: 9, Bo: 4 }), date: '2026-03-06' }
  await expect(history.correct(same)).rejects.toThrow('Nothing has been changed')
  expect(await history.changes()).toHaveLength(1)
})

test('correcting an old result leaves its archived players archived', async () => {
  const { referee, history } = await openHistory()
  await history.enter({ Ann: 9, Bo: 4 })
  await referee.do('player.archive', { playerId: referee.idOf('Bo'), archived: true })
  await history.correct({ sheet: hearts({ Ann: 8, Bo: 4 }) })
  expect(referee.players.filter(({ archived }) => archived)).toMatchObject([{ name: 'Bo' }])
})

test('a result with an erased player in it can still be corrected', async () => {
  const { referee, history } = await openHistory()
  await history.enter({ Ann: 9, Bo: 4 })
  const { standIn } = await referee.do('player.erase', { playerId: referee.idOf('Bo') })
  await history.correct({ sheet: hearts({ Ann: 3, [standIn]: 4 }) })
  expect(await history.lines()).toEqual([`2 Ann 3, 1 ${standIn} 4`])
  expect(referee.players).toMatchObject([{ name: 'Ann' }])
})

test.each(['result.correct', 'result.void'])(
  '%s is refused for a version that has been changed or voided',
  async (type) => {
    const { referee, history } = await openHistory()
    await history.enter({ Ann: 9, Bo: 4 })
    const seen = { ...(await history.newest()), date: '2026-01-01' }
    await history.correct({ sheet: hearts({ Ann: 1, Bo: 4 }) })
    expect(await referee.send(type, seen)).toMatchObject({ code: 'stale' })
    await history.makeVoid()
    expect(await referee.send(type, seen)).toMatchObject({ code: 'no-such-result' })
    expect(await referee.do('result.find', seen)).toEqual({ result: null })
  },
)

test('results come in pages of 25, unshifted by a new one, for everyone or one player', async () => {
  const { referee, history } = await openHistory()
  for (let score = 1; score <= 27; score += 1) {
    await history.enter(
      { Ann: score, [score % 9 ? 'Bo' : 'Cy']: 0 },
      score < 4 ? '2026-01-02' : undefined,
    )
  }
  const scoresIn = (results) => results.map(({ sides }) => sides[0].score)
  expect(scoresIn(await history.results({ playerId: referee.idOf('Cy') }))).toEqual([27, 18, 9])

  const first = await referee.do('result.page')
  await history.enter({ Ann: 28, Bo: 0 })
  const second = await referee.do('result.page', { after: first.next })
  expect(first.results).toHaveLength(25)
  expect([scoresIn(second.results), second.next]).toEqual([[2, 1], null])
})

const COMMANDS = {
  'result.enter': () => ({ sheet: hearts({ Cy: 1, Di: 0 }) }),
  'result.correct': async (history) => ({
    ...(await history.newest()),
    sheet: hearts({ Cy: 1, Bo: 2 }),
  }),
  'result.void': (history) => history.newest(),
  'points.give': (_, referee) => ({ playerId: referee.idOf('Bo'), points: 2, reason: 'Cake' }),
  'change.reverse': () => ({ change: 1 }),
}

test.each(Object.keys(COMMANDS))(
  '%s is made once, if it comes again after a restart',
  async (type) => {
    const { room, referee, history } = await openHistory()
    await history.enter({ Ann: 9, Bo: 4 })
    const fields = await COMMANDS[type](history, referee)
    const reply = await referee.do(type, fields, 'once')
    await room.restart()
    const disk = everyRow(room.folder)
    expect(await room.referee.do(type, fields, 'once')).toEqual(reply)
    expect(everyRow(room.folder)).toEqual(disk)
  },
)

test.each(Object.keys(COMMANDS))('%s did not happen if it could not be logged', async (type) => {
  const { room, referee, history } = await openHistory()
  await history.enter({ Ann: 9, Bo: 4 })
  const fields = await COMMANDS[type](history, referee)
  const [disk, points] = [everyRow(room.folder), await history.points()]

  const mend = failEvery(room.folder, 'INSERT ON changes')
  expect(await referee.send(type, fields, 'again')).toMatchObject({ code: 'not-saved' })
  expect(everyRow(room.folder)).toEqual(disk)
  expect(await history.points()).toEqual(points)

  mend()
  await referee.do(type, fields, 'again')
  expect(await history.points()).not.toEqual(points)
})
