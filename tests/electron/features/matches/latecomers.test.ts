import { expect, test } from 'vitest'
import { PLAYERS } from '../../client'
import { everyRow, failEvery } from '../../data-folder'
import { HOUR, openRoom } from '../../host/room'

const join = (referee, newcomer) =>
  referee.send('match.move', { ...referee.target, move: { type: 'join' }, newcomer })

async function afterOneRound() {
  const room = await openRoom()
  await room.referee.start()
  await room.referee.scoreRound([3, 2, 1])
  return room
}

test('a latecomer takes the next seat, and is in the result but not rated', async () => {
  const { referee, screen } = await afterOneRound()
  await join(referee, 'West')
  expect((await screen.caughtUp()).match.names).toEqual([...PLAYERS, 'West'])
  await referee.scoreRound([1, 1, 1, 20])
  await referee.play({ type: 'end-match' })

  const [{ rounds, result }] = await referee.history()
  expect(rounds.map(({ lines }) => lines.length)).toEqual([3, 4])
  expect(result.sides[3]).toMatchObject({
    players: [{ who: 3, rated: false }],
    score: 35,
    place: 1,
  })
})

test('undo unseats latecomers and redo seats the right ones, across restarts', async () => {
  const room = await afterOneRound()
  await join(room.referee, 'Wrong')
  await room.referee.undo()
  await join(room.referee, 'West')
  await join(room.referee, 'Centre')
  await room.referee.undo()
  await room.referee.undo()
  expect(room.referee.match.names).toEqual(PLAYERS)

  await room.restart()
  await room.referee.redo()
  expect(room.referee.match.names).toEqual([...PLAYERS, 'West'])
  await room.restart()
  await room.referee.redo()
  expect(room.referee.openMatches[0].names).toEqual([...PLAYERS, 'West', 'Centre'])
})

test('a mistyped latecomer can be undone and erased, and redo then seats nobody', async () => {
  const room = await afterOneRound()
  for (const name of ['Wrong', 'Wset']) {
    await join(room.referee, name)
    await room.referee.undo()
  }
  await room.pass(24 * HOUR)
  await room.referee.do('player.erase', { playerId: room.referee.idOf('Wset') })

  for (const launch of ['first', 'second']) {
    const answer = await room.referee.send('match.redo', room.referee.target)
    expect(answer.message, launch).toMatch(/has been deleted/)
    await room.restart()
  }
  await join(room.referee, 'West')
  expect(room.referee.match.names).toEqual([...PLAYERS, 'West'])
})

test.each([
  [undefined, 'who-joins'],
  ['east', 'repeated-name'],
  ['West', 'not-saved'],
])('joining as %s is refused as %s, and adds nobody', async (name, code) => {
  const { referee, folder } = await afterOneRound()
  const disk = everyRow(folder)
  failEvery(folder, 'INSERT ON seats')
  expect((await join(referee, name)).code).toBe(code)
  expect(everyRow(folder)).toEqual(disk)
})
