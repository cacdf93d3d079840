import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, DEAL, PLAYERS, START_ROUND } from '../client'
import { databaseIn, everyRow, execute, failEvery } from '../data-folder'
import { openRoom } from './room'

const NOT_SAVED = { type: 'refusal', code: 'not-saved' }

function muteErrorLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => log.mockRestore())
  return log
}

test.each(['INSERT ON moves', 'INSERT ON round_scores', 'INSERT ON result_players'])(
  'when %s fails, the finishing move did not happen and can be tried again',
  async (write) => {
    const { referee, screen, folder, running } = await openRoom()
    await referee.start({ scenario: { kind: 'rounds', rounds: 1 }, decks: [['cube']] })
    await referee.play(START_ROUND, DEAL)
    const [disk, shown] = [everyRow(folder), referee.match]
    const told = (await screen.caughtUp()).received.length
    const command = { ...referee.target, move: { type: 'end-round' } }

    const mend = failEvery(folder, write)
    expect(await referee.send('match.move', command, 'last')).toMatchObject(NOT_SAVED)
    expect(everyRow(folder)).toEqual(disk)
    expect((await connect(running.refereeUrl)).match).toEqual(shown)
    expect((await screen.caughtUp()).received).toHaveLength(told)

    mend()
    await referee.do('match.move', command, 'last')
    expect(referee.match.finished).toBe(true)
  },
)

test('the panel is told why: another program is writing to the database', async () => {
  const { referee, folder } = await openRoom()
  const other = new Database(databaseIn(folder)).exec('BEGIN IMMEDIATE')
  const answer = await referee.send('player.add', { name: 'Ann' })
  other.close()
  expect(answer.message).toMatch(/not saved.*another program is using the database/)
})

test('a failed start or change of settings leaves nothing behind', async () => {
  const { referee, folder, running } = await openRoom()
  const [disk, { screen: shown }] = [everyRow(folder), referee]
  const cure = failEvery(folder, 'INSERT ON sitting_players')
  const start = { game: 'call-me', players: PLAYERS }
  expect(await referee.send('match.start', start)).toMatchObject(NOT_SAVED)
  cure()

  failEvery(folder, 'INSERT ON settings')
  const change = { settings: { theme: 'light' } }
  expect(await referee.send('settings.change', change)).toMatchObject(NOT_SAVED)
  expect(everyRow(folder)).toEqual(disk)
  expect(await connect(running.refereeUrl)).toMatchObject({ screen: shown, match: null })
})

test('an auto-deal that cannot be saved freezes, and tells the panel', async () => {
  const room = await openRoom()
  const { referee, folder } = room
  await referee.do('settings.change', { settings: { playingToo: true } })
  await referee.start()
  await referee.play(START_ROUND, { type: 'hide-names' })
  failEvery(folder, 'INSERT ON moves')
  await room.pass(60_000)

  const refusals = referee.received.filter(({ type }) => type === 'refusal')
  expect(refusals).toMatchObject([{ ...NOT_SAVED, id: null }])
  expect(referee.match).toMatchObject({ revision: 2, timer: { frozen: true } })
})

test.each(['INSERT ON settings', 'INSERT ON devices'])(
  'the app opens on its match although %s fails',
  async (write) => {
    const room = await openRoom()
    const id = await room.referee.start()
    await room.restart(() => failEvery(room.folder, write))
    expect(room.screen.match.id).toBe(id)
  },
)

test('a move that was saved is acknowledged, whatever goes wrong in showing it', async () => {
  const { referee, screen, running } = await openRoom()
  await referee.start()
  const log = muteErrorLog()
  running.events.once('change', () => {
    throw new Error('A window has gone')
  })
  await referee.play(START_ROUND)
  expect((await screen.caughtUp()).match.revision).toBe(1)
  expect(log).toHaveBeenCalledOnce()
})

test('a page that cannot be greeted is hung up on, and the host plays on', async () => {
  const { referee, folder, running } = await openRoom()
  await referee.start()
  await referee.scoreRound([3, 2, 1])
  muteErrorLog()
  execute(folder, `UPDATE round_scores SET counts = 'unreadable'`)

  await expect(connect(running.refereeUrl)).rejects.toThrow('Closed with 1011')
  await referee.play(START_ROUND)
  expect(referee.phase.kind).toBe('dealing')
})
