import { expect, test } from 'vitest'
import { season } from '../../../shared/league/league'
import { openRoom } from '../../host/room'

const save = async (referee, fields, seasonId) =>
  (await referee.do('season.save', { seasonId, season: season({}, fields) })).seasonId
const namesIn = (referee) => referee.evening.seasons.map(({ name }) => name)

test('a season is kept through a restart, with each of its games once', async () => {
  const room = await openRoom()
  const id = await save(room.referee, { games: ['Call Me', 'call-me', 'Azul', 'Azul '] })
  const { referee } = await room.restart()
  expect(referee.evening.seasons).toEqual([{ ...season({}, { games: ['call-me', 'Azul'] }), id }])
})

test('a new season that is sent twice is saved once', async () => {
  const { referee } = await openRoom()
  const first = await referee.do('season.save', { season: season() }, 'the same')
  expect(await referee.do('season.save', { season: season() }, 'the same')).toEqual(first)
  expect(namesIn(referee)).toEqual(['Spring'])
})

test('tonight’s season is the last to start of those that cover tonight', async () => {
  const { referee } = await openRoom()
  await save(referee, { name: 'Year', from: '2026-01-01' })
  const march = await save(referee, { name: 'March', from: '2026-03-01', to: '2026-03-06' })
  await save(referee, { name: 'April', from: '2026-04-01' })
  expect(referee.evening.seasonId).toBe(march)
})

test.each([
  [{ name: 'SPRING ' }, 'There is already a season called Spring.'],
  [{ name: ' ' }, 'The season’s name cannot be empty.'],
  [{ name: 'Other', to: '2025-12-31' }, 'A season cannot end before it starts.'],
  [{ name: 'Other', from: '2026-02-30' }, expect.stringContaining('Give a real date')],
  [{ name: 'Other', games: [] }, 'Choose at least one game, or count them all.'],
])('a season with %j is refused', async (fields, message) => {
  const { referee } = await openRoom()
  await save(referee, {})
  expect(await referee.send('season.save', { season: season({}, fields) })).toMatchObject({
    message,
  })
  expect(namesIn(referee)).toEqual(['Spring'])
})

test('points given for a season follow it to a new name', async () => {
  const { referee } = await openRoom()
  const seasonId = await save(referee, {})
  await referee.do('player.add', { name: 'Ada' })
  const playerId = referee.idOf('Ada')
  await referee.do('points.give', { playerId, seasonId, points: 2, reason: 'Cake' })
  await save(referee, { name: 'Spring cup' }, seasonId)
  expect((await referee.do('league.standings', { seasonId })).rows).toMatchObject([{ points: 2 }])
})

test('deleting a season keeps its results, and it cannot then be asked about or edited', async () => {
  const { referee } = await openRoom()
  const seasonId = await save(referee, {})
  const lines = [
    { players: ['Ada'], score: 2 },
    { players: ['Ben'], score: 1 },
  ]
  await referee.do('result.enter', { sheet: { game: 'Go', decidedBy: 'highest', lines } })
  await referee.do('season.delete', { seasonId })

  expect(referee.evening).toMatchObject({ seasons: [], seasonId: null })
  expect((await referee.do('league.standings', { seasonId: null })).rows).toHaveLength(2)
  for (const type of ['league.standings', 'season.save']) {
    expect((await referee.send(type, { seasonId, season: season() })).code).toBe('no-such-season')
  }
})
