import { expect, test } from 'vitest'
import { filesHolding } from '../../data-folder'
import { again, ONE_ROUND } from '../../host/groups/party'
import { openRoom } from '../../host/room'
import { refusal } from '../../host/tournament/cup'

const TEAMS = [
  ['Ann', 'Bo'],
  ['Cy', 'Di'],
]
const fields = (names, teams = TEAMS) => ({
  ...{ game: 'call-me', options: ONE_ROUND, names },
  lineup: { leads: [], teams },
})

test('teams are colours until they are named, and history says who was in each', async () => {
  const room = await openRoom()
  const { referee } = room
  const { matchId } = await referee.do('groups.start', fields(['Quizzards']))
  expect(referee.match.names).toEqual(['Quizzards', 'Blue team'])
  await referee.do('groups.rename', { matchId, seat: 1, name: 'Dice Girls' })
  expect((await room.screen.caughtUp()).match.names).toEqual(['Quizzards', 'Dice Girls'])

  await referee.scoreRound([1, 2])
  await referee.do('groups.rename', { matchId, seat: 0, name: 'Runners-up' })
  expect(await referee.do('history.match', { matchId })).toMatchObject({
    names: ['Runners-up', 'Dice Girls'],
    teams: TEAMS.map((members, seat) => ({ seat, members, drawn: true })),
  })
  await again(room)
  expect(referee.match.names).toEqual(['Runners-up', 'Dice Girls'])
})

test('a team takes no name that is in its match already', async () => {
  const { referee } = await openRoom()
  for (const names of [['Owls', 'owls'], ['di']]) {
    expect(await referee.send('groups.start', fields(names))).toMatchObject(
      refusal('repeated-name'),
    )
  }
  const { matchId } = await referee.do('groups.start', fields())
  for (const [seat, name, code] of [
    [0, 'blue team', 'repeated-name'],
    [0, 'Di', 'repeated-name'],
    [0, ' ', 'malformed'],
    [2, 'Owls', 'no-teams'],
  ]) {
    expect(await referee.send('groups.rename', { matchId, seat, name })).toMatchObject(
      refusal(code),
    )
  }
  expect(referee.match.names).toEqual(['Red team', 'Blue team'])
})

test('an erasure takes the names typed in their match, and their name from any other', async () => {
  const { referee, folder } = await openRoom()
  const own = await referee.do(
    'groups.start',
    fields(['Queenie’s lot'], [['Quentina', 'Ed'], ['Flo']]),
  )
  await referee.scoreRound([1, 2])
  await referee.do('groups.start', fields(['We miss Quentina', 'Owls']))

  await referee.do('player.erase', { playerId: referee.idOf('Quentina') })
  expect(filesHolding(folder, /queenie|quentina/i)).toEqual([])
  expect(referee.match.names).toEqual(['We miss [erased]', 'Owls'])
  expect((await referee.do('history.match', own)).names).toEqual(['Red team', 'Blue team'])
})
