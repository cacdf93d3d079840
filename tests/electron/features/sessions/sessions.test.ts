import { expect, onTestFinished, test, vi } from 'vitest'
import { rows } from '../../data-folder'
import { HOUR, openRoom } from '../../host/room'

const evenings = ({ folder }) =>
  rows(folder, 'SELECT date FROM sessions ORDER BY started_at').map(({ date }) => date)

test('play that runs past midnight is one evening, even across a restart', async () => {
  const room = await openRoom()
  await room.referee.start()
  await room.restart(() => room.world.pass(5 * HOUR))
  await room.referee.start()

  expect(evenings(room)).toEqual(['2026-03-06'])
  expect(await room.referee.history()).toMatchObject([
    { date: '2026-03-06' },
    { date: '2026-03-06' },
  ])
})

test('a scored round keeps the evening going', async () => {
  const room = await openRoom()
  await room.referee.start()
  await room.pass(4 * HOUR)
  await room.referee.scoreRound([3, 2, 1])
  await room.pass(4 * HOUR)
  await room.referee.start()
  expect(evenings(room)).toEqual(['2026-03-06'])
})

test('next week is another evening, though it begins by finishing last week’s match', async () => {
  const room = await openRoom()
  await room.referee.start()
  await room.pass(7 * 24 * HOUR)
  await room.referee.scoreRound([3, 2, 1])
  await room.referee.start()
  expect(evenings(room)).toEqual(['2026-03-06', '2026-03-13'])
})

test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])(
  'the date is local in %s',
  async (zone) => {
    vi.stubEnv('TZ', zone)
    onTestFinished(() => vi.unstubAllEnvs())
    const room = await openRoom()
    await room.referee.start()
    await room.pass(12 * HOUR)
    await room.referee.start()
    expect(evenings(room)).toEqual(['2026-03-06', '2026-03-07'])
  },
)
