import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { describe, expect, test } from 'vitest'
import { backupOf, DAY, MARCH_6, namesIn, shelfOf, shelved } from '../../backups'
import { connect, DEAL, START_ROUND, tokenOf } from '../../client'
import { rows } from '../../data-folder'
import { HOUR, openRoom } from '../../host/room'

const MINUTE = 60_000
const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }

function call({ running }, path, body, asUrl = running.refereeUrl) {
  const headers = { Authorization: `Bearer ${tokenOf(asUrl)}` }
  return fetch(new URL(path, running.refereeUrl), { method: body ? 'POST' : 'GET', headers, body })
}
const download = async (room) => Buffer.from(await (await call(room, '/api/backup')).arrayBuffer())
const playersSeen = ({ referee }) => referee.players.map(({ name }) => name).sort()

/** Lets time pass, and any backup that it brought on finish. */
async function pass(room, ms) {
  await room.pass(ms)
  await room.running.host.store.backups.amend(() => undefined)
  await room.pass(0)
  return shelved(room.folder).length
}

describe('the daily backup', () => {
  test('is not made of nothing, then once a day for as long as the app is open', async () => {
    const room = await openRoom()
    expect(await pass(room, HOUR)).toBe(0)
    await room.referee.do('player.add', { name: 'Ann' })
    expect(await pass(room, 2 * MINUTE)).toBe(1)
    expect(await pass(await room.restart(), HOUR / 2)).toBe(1)
    expect([await pass(room, DAY), await pass(room, DAY)]).toEqual([2, 3])
  })

  test('is made again each hour in which something was saved', async () => {
    const room = await openRoom()
    await room.referee.do('player.add', { name: 'Ann' })
    await pass(room, 2 * MINUTE)
    await room.referee.do('player.add', { name: 'Bo' })
    expect([await pass(room, HOUR / 2), await pass(room, HOUR)]).toEqual([1, 2])
    expect(await pass(room, 2 * HOUR)).toBe(2)
    expect(shelved(room.folder).map(namesIn)).toEqual([['Ann'], ['Ann', 'Bo']])
  })

  test('waits for a lull', async () => {
    const room = await openRoom()
    for (const name of ['Ann', 'Bo', 'Cy']) {
      await room.referee.do('player.add', { name })
      expect(await pass(room, MINUTE)).toBe(0)
    }
    expect(await pass(room, MINUTE)).toBe(1)
  })

  test('that fails is told to the panel, one that comes later too, until one succeeds', async () => {
    const room = await openRoom()
    writeFileSync(shelfOf(room.folder), 'a file in the way')
    await room.referee.do('player.add', { name: 'Ann' })
    const told = room.referee.next(({ type }) => type === 'backups')
    await room.pass(2 * MINUTE)
    const failure = `The daily backup could not be made in ${shelfOf(room.folder)}: it is not a folder. Close Call will keep trying. Until then, save one somewhere else.`
    expect((await told).backups).toEqual({ failure })
    expect((await connect(room.running.refereeUrl)).backups).toEqual({ failure })

    rmSync(shelfOf(room.folder))
    expect(await pass(room, 10 * MINUTE)).toBe(1)
    expect(room.referee.backups).toEqual({ failure: null })
  })
})

test('only the referee may fetch, check or restore a backup', async () => {
  const room = await openRoom()
  const body = readFileSync(await backupOf('Cy'))
  for (const [path, sent] of [[''], ['/check', body], ['/restore', body]]) {
    const { status } = await call(room, `/api/backup${path}`, sent, room.running.screenUrl)
    expect(status).toBe(401)
  }
  const outside = await room.referee.send('backup.restore', { name: '../close-call.db' })
  expect(outside.code).toBe('no-such-backup')
})

test('a restore shows every page the data as it was, and can itself be taken back', async () => {
  const room = await openRoom()
  const { referee, screen } = room
  const standings = () => referee.do('league.standings', { seasonId: null })
  await referee.start(ONE_ROUND)
  await referee.scoreRound([3, 2, 1])
  await referee.start()
  await referee.play(START_ROUND, DEAL)
  const before = { view: (await screen.caughtUp()).match.view, standings: await standings() }
  const backup = await download(room)
  expect(referee.received.some(({ job }) => job?.label === 'Making a backup')).toBe(true)

  await referee.play(DEAL)
  await referee.freeTable()
  await referee.start(ONE_ROUND, ['Ann', 'Bo', 'Cy'])
  await referee.scoreRound([1, 2, 3])
  await referee.do('settings.change', { settings: { theme: 'light' } })
  expect(await standings()).not.toEqual(before.standings)
  expect(await (await call(room, '/api/backup/check', backup)).json()).toEqual({
    backup: { madeAt: MARCH_6, players: 3, results: 1, lastEvening: '2026-03-06' },
    present: { players: 6, results: 2, lastEvening: '2026-03-06' },
  })

  expect((await call(room, '/api/backup/restore', backup)).status).toBe(200)
  await room.pass(0)
  expect({ view: screen.match.view, standings: await standings() }).toEqual(before)
  expect([screen.screen.settings.theme, referee.evening.results.length]).toEqual(['dark', 1])
  expect(playersSeen(room)).toEqual(['East', 'North', 'South'])
  await referee.undo()

  await referee.do('backup.restore', { name: basename(shelved(room.folder)[0]) })
  expect(playersSeen(room)).toHaveLength(6)
})

test('this machine’s port and screens survive another machine’s backup', async () => {
  const [here, there] = [await openRoom(), await openRoom()]
  await there.referee.do('settings.change', { settings: { muted: true } })
  const [{ id: screenId }] = here.referee.screens
  await here.referee.do('screen.rename', { screenId, name: 'Bar TV' })
  const { screenUrl } = here.running
  await call(here, '/api/backup/restore', await download(there))

  const [port] = rows(here.folder, `SELECT value FROM settings WHERE key = 'port'`)
  expect(port.value).toBe(new URL(screenUrl).port)
  const { refereeUrl } = (await here.restart()).running
  const withTokenOf = (url) => connect(new URL(new URL(url).hash, refereeUrl).href)
  const { settings } = (await withTokenOf(screenUrl)).screen
  expect(settings).toMatchObject({ muted: true })
  expect(here.referee.screens[0]).toMatchObject({ id: screenId, name: 'Bar TV' })
  await expect(withTokenOf(there.running.screenUrl)).rejects.toThrow('4401')
})

test('what is sent during a restore is refused, with the reason, and none of it is kept', async () => {
  const room = await openRoom()
  const { referee } = room
  await referee.start()
  await referee.play(START_ROUND)
  await pass(room, 2 * MINUTE)
  const { revision } = referee.match

  const [restored, ...others] = await Promise.all([
    referee.send('backup.restore', { name: basename(shelved(room.folder)[0]) }),
    referee.send('match.move', { ...referee.target, move: DEAL }),
    referee.send('settings.change', { settings: { muted: true } }),
  ])
  expect(restored.type).toBe('ack')
  for (const { message } of others) expect(message).toContain('A backup is being restored')
  expect([referee.match.revision, referee.screen.settings.muted]).toEqual([revision, false])
  await referee.play(DEAL)
})

test('an upload that is no backup is refused, and play goes on', async () => {
  const room = await openRoom()
  await room.referee.start()
  const answer = await call(room, '/api/backup/restore', (await download(room)).subarray(0, 9000))
  expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining('cut short')])
  await room.referee.play(START_ROUND)
})

test.each([
  ['deck.create', { name: 'Team', labels: [] }],
  ['pack.save', { name: 'Office', categories: [{ title: 'Biscuits', words: 1 }] }],
])('what %s made is backed up, though there are no players yet', async (command, fields) => {
  const room = await openRoom()
  await room.referee.do(command, fields)
  await room.running.host.store.backups.automatic('daily', room.world.now())
  expect(shelved(room.folder)).toHaveLength(1)
})
