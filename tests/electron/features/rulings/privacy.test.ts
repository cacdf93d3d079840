import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { keepLogIn } from '../../../../electron/platform/log'
import { connect } from '../../client'
import { failEvery, filesHolding, rows, tempFolder } from '../../data-folder'
import { call } from '../../files/imports/importing'
import { hearts, historyAt } from '../../host/history'
import { walkIn } from '../../host/league-night'
import { roomWithPhones } from '../../host/phones/guests'
import { cafe, start } from '../../host/private-events/events'
import { openRoom } from '../../host/room'
import { atTable, earlierOf, inHeat, onEntrant, onResult, rule } from '../../host/rulings'
import { startCup, swiss } from '../../host/tournament/cup'
import { pair } from '../../pairing'

const SECRET = { infraction: 'conduct', note: 'Threw a meeple', points: 3 }
const TELLS = /conduct|meeple|ruling|penalt|warning|game-loss|match-loss|disqualif|typed/i
const onLatest = async (room) => onResult(await historyAt(room).newest())

test('screens, tablets, phones, exports and the log of changes get only the scores', async () => {
  const room = await roomWithPhones(['Ann', 'Bo', 'Eve'])
  const tablet = await connect((await pair(room, { role: 'table', tableId: 1 })).url)
  const staff = await connect((await pair(room, { role: 'staff' })).url)
  const subject = atTable(await walkIn(room, ['Ann', 'Bo'], 'Hearts', { tableId: 1 }))
  for (const penalty of ['warning', 'score', 'standings', 'game-loss']) {
    await rule(room, subject, 'Ann', penalty, SECRET)
  }
  await historyAt(room).enter({ Ann: 4711, Bo: 8 })
  const setup = { game: 'Chess', options: null, format: swiss(2), rules: PRESETS.chess }
  const cup = await startCup(4, setup, room)
  const [title] = cup.titlesOf('ready')
  await rule(room, inHeat(cup, title), cup.seated(title)[0], 'match-loss', SECRET)
  await rule(room, onEntrant(cup, 'Bo'), 'Bo', 'standings', SECRET)
  await cup.favourites(...cup.titlesOf('ready'))
  await rule(room, onEntrant(cup, 'Ann'), 'Ann', 'disqualification', SECRET)
  await cup.playOut()
  await expect.poll(() => JSON.stringify(room.screen.summary)).toContain('4708')

  for (const page of [room.screen, tablet, ...room.guests]) {
    await page.caughtUp()
    const told = JSON.stringify([page.received, page.summaries])
    expect(TELLS.exec(told)?.[0]).toBeUndefined()
    expect(told).not.toMatch(/:4711\b/)
    const asked = await page.send('ruling.earlier', { subject, playerId: room.referee.idOf('Ann') })
    expect(asked.type).toBe('refusal')
  }
  for (const file of ['results.csv', 'results.json', 'standings.csv', 'players.csv']) {
    const text = await (await call(room, `/api/exports/${file}`)).text()
    expect(text).toContain('Ann')
    expect(text).not.toMatch(TELLS)
    expect(text).not.toContain('4711')
  }
  const unasked = JSON.stringify([await staff.do('change.page'), staff.received])
  expect(unasked).not.toMatch(/conduct|meeple/i)
  const earlier = await earlierOf({ referee: staff }, subject, room.referee.idOf('Ann'))
  expect(earlier[0]).toMatchObject({ infraction: 'conduct', note: SECRET.note })
})

test('a ruling that cannot be saved changes nothing, and leaves no word of it in the error log', async () => {
  const terminal = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => terminal.mockRestore())
  const room = await cafe()
  const { path } = keepLogIn(tempFolder())
  const subject = await onLatest(room)
  failEvery(room.folder, 'INSERT ON results')
  await expect(rule(room, subject, 'Sam', 'game-loss', SECRET)).rejects.toThrow()
  expect(rows(room.folder, 'SELECT * FROM rulings')).toEqual([])
  expect(readFileSync(path, 'utf8')).toContain('SqliteError')
  expect(readFileSync(path, 'utf8')).not.toMatch(/conduct|meeple|game-loss|Sam/)
})

test('an erasure takes their rulings’ kinds and notes, and their name from others’', async () => {
  const room = await openRoom()
  const history = historyAt(room)
  await history.enter({ Quentina: 9, Bo: 8 })
  const subject = await onLatest(room)
  await rule(room, subject, 'Quentina', 'warning', SECRET)
  await rule(room, subject, 'Quentina', 'score', SECRET)
  await rule(room, subject, 'Bo', 'warning', { note: 'Shouted at quentina twice' })
  await room.running.host.store.backups.automatic('import', room.world.now())
  expect(filesHolding(room.folder, /meeple/).length).toBeGreaterThan(1)

  await room.referee.do('player.erase', { playerId: room.referee.idOf('Quentina') })
  expect(filesHolding(room.folder, /quentina|meeple|conduct/i)).toEqual([])
  const [{ note }] = await earlierOf(room, subject, room.referee.idOf('Bo'))
  expect(note).toMatch(/^Shouted at .+ twice$/)
  await history.correct({ sheet: hearts({ 'Erased player 1': 9, Bo: 7 }) })
  expect(await history.lines()).toEqual(['2 Erased player 1 6, 1 Bo 7'])
})

test('a merge carries a player’s rulings, which can still be undone', async () => {
  const room = await cafe()
  const subject = await onLatest(room)
  const undo = await rule(room, subject, 'Sam', 'game-loss', SECRET)
  await room.referee.do('player.add', { name: 'Samuel' })
  const [playerId, intoId] = ['Sam', 'Samuel'].map((name) => room.referee.idOf(name))
  await room.referee.do('player.merge', { playerId, intoId })
  expect(await earlierOf(room, subject, intoId)).toMatchObject([{ note: SECRET.note }])
  await undo()
  expect(await historyAt(room).lines()).toEqual(['1 Samuel 9, 2 Regular 4'])
})

test('a private event keeps its own rulings', async () => {
  const room = await cafe()
  const notesOfSam = async () =>
    (await earlierOf(room, await onLatest(room), room.referee.idOf('Sam'))).map(({ note }) => note)
  await rule(room, await onLatest(room), 'Sam', 'warning', { note: 'At the café' })
  await start(room)
  await historyAt(room).enter({ Sam: 1, Quillon: 7 })
  await rule(room, await onLatest(room), 'Sam', 'warning', { note: 'At the wedding' })
  expect(await notesOfSam()).toEqual(['At the wedding'])
  await room.referee.do('event.end')
  expect(await notesOfSam()).toEqual(['At the café'])
})
