import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { replayFile } from '../../../../electron/files/match-files'
import { randomPlayer } from '../../../shared/games/call-me/random-player'
import { get, PLAYERS, START_ROUND, tokenOf } from '../../client'
import { openRoom } from '../../host/room'

const download = (url, matchId) =>
  get(url, `/api/matches/${matchId}/file`, { Authorization: `Bearer ${tokenOf(url)}` })

test.each([1, 2, 3, 4])('random match %i replays to its live and stored totals', async (seed) => {
  const room = await openRoom()
  room.world.newSeed = () => seed
  const matchId = await room.referee.start({ scenario: { kind: 'rounds', rounds: 3 } })
  const player = randomPlayer(seed)
  await room.referee.playOn(player)
  for (let undone = 0; undone < 10 && room.referee.match.canUndo; undone++) {
    await room.referee.undo()
  }
  const { referee, running, folder } = await room.restart()
  await referee.playOn(player)

  const path = join(folder, 'match.json')
  writeFileSync(path, (await download(running.refereeUrl, matchId)).body)
  const line = replayFile(path)
  const { players } = referee.match.view
  expect(line).toMatchObject({
    finished: true,
    totals: players.map(({ total }) => total),
    places: players.map(({ place }) => place),
  })
  const [{ rounds, result }] = await referee.history()
  expect(result.sides.map(({ score }) => score)).toEqual(line.totals)
  const pointsBySeat = ({ lines }) =>
    players.map(({ seat }) => lines.find((scored) => scored.seat === seat)?.points ?? 0)
  expect(rounds.map(pointsBySeat)).toEqual(line.rounds.map(({ points }) => points))
})

test('the file has every default, latecomers apart, and no undone move', async () => {
  const { referee, running } = await openRoom()
  const matchId = await referee.start()
  await referee.do('match.move', { ...referee.target, move: { type: 'join' }, newcomer: 'Zoë' })
  await referee.play(START_ROUND)
  await referee.undo()

  expect(JSON.parse((await download(running.refereeUrl, matchId)).body)).toMatchObject({
    format: 1,
    game: 'call-me',
    players: PLAYERS,
    latecomers: ['Zoë'],
    options: { scoring: 'A', cardCounts: { cube: 10 } },
    moves: [{ type: 'join' }],
  })
})

test('only the referee gets the file', async () => {
  const { referee, running } = await openRoom()
  const matchId = await referee.start()
  expect((await download(running.screenUrl, matchId)).status).toBe(401)
  expect((await get(running.refereeUrl, `/api/matches/${matchId}/file`)).status).toBe(401)
  expect((await download(running.refereeUrl, 'other')).status).toBe(404)
})
