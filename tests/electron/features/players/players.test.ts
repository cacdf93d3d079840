import { expect, test } from 'vitest'
import { PLAYERS } from '../../client'
import { everyRow } from '../../data-folder'
import { openRoom } from '../../host/room'

const listed = (referee) => referee.players.map(({ name }) => name)

test.each([
  ['', /cannot be empty/],
  ['  \u200b ', /cannot be empty/],
  ['Two\nlines', /one line/],
  ['x'.repeat(61), /at most 60/],
  [' zoë ', /already a player called Zoë/],
  ['Zoe\u0308', /already a player called Zoë/],
])('the name %j is refused, for a new player and for a rename', async (name, cause) => {
  const { referee, folder } = await openRoom()
  await referee.do('player.add', { name: 'Zoë' })
  await referee.do('player.add', { name: 'Ann' })
  const before = everyRow(folder)

  expect((await referee.send('player.add', { name })).message).toMatch(cause)
  const renaming = { playerId: referee.idOf('Ann'), name }
  expect((await referee.send('player.rename', renaming)).message).toMatch(cause)
  expect(everyRow(folder)).toEqual(before)
})

test.each([
  ['one player', { players: ['Ann'] }, /needs 2 to 8 players; this table has 1/],
  ['a repeated name', { players: ['Ann', 'Bo', 'ANN'] }, /ANN is at the table twice/],
  ['an empty name', { players: ['Ann', ' '] }, /cannot be empty/],
  ['an unknown game', { game: 'snap' }, /no game called "snap"/],
  ['an unknown option', { options: { scoring: 'C' } }, /scoring/],
])('a match with %s is refused and saves nobody', async (_, fields, cause) => {
  const { referee, folder } = await openRoom()
  const before = everyRow(folder)
  const answer = await referee.send('match.start', { game: 'call-me', players: PLAYERS, ...fields })
  expect(answer.message).toMatch(cause)
  expect(everyRow(folder)).toEqual(before)
})

test('any script, emoji, markup or SQL stays as typed, after a restart too', async () => {
  const names = [
    '李小龍',
    'مريم',
    'Zoe\u0308  O’Neil',
    '👩‍👩‍👧 🎲',
    '<img src=x> &amp;',
    `'); DROP TABLE players; --`,
    '007',
    '{player} $& =1+1',
  ]
  const room = await openRoom()
  await room.referee.start({}, names)
  const { referee, screen } = await room.restart()

  expect(screen.match.names).toEqual(names)
  expect(listed(referee)).toEqual(names)
  expect((await referee.history())[0].names).toEqual(names)
  const move = { type: 'sit-in', seat: 7 }
  const answer = await referee.send('match.move', { ...referee.target, move })
  expect(answer.message).toBe('{player} $& =1+1 is already playing.')
})

test('a known name is the same player, and the last table is listed first', async () => {
  const { referee } = await openRoom()
  await referee.do('player.add', { name: 'Abe' })
  await referee.start()
  await referee.start({}, ['south', 'West', 'NORTH'])
  expect(referee.players).toMatchObject([
    { name: 'South', matches: 2 },
    { name: 'West', matches: 1 },
    { name: 'North', matches: 2 },
    { name: 'East', matches: 1 },
    { name: 'Abe', matches: 0 },
  ])
})

test('a rename shows on the big screen, in the lists and in history', async () => {
  const { referee, screen } = await openRoom()
  await referee.start()
  await referee.play({ type: 'end-match' })
  await referee.start()
  const playerId = referee.idOf('East')
  await referee.do('player.rename', { playerId, name: 'orient' })
  await referee.do('player.rename', { playerId, name: 'Orient' })

  const names = ['North', 'Orient', 'South']
  expect((await screen.caughtUp()).match.names).toEqual(names)
  expect(referee.idOf('Orient')).toBe(playerId)
  expect(referee.openMatches).toMatchObject([{ names }])
  expect(await referee.history()).toMatchObject([{ names }, { names }])
})

test('a player who is in no match leaves nothing behind when erased', async () => {
  const { referee } = await openRoom()
  await referee.start()
  await referee.do('player.add', { name: 'Typo' })
  const typo = { playerId: referee.idOf('Typo') }
  await referee.do('player.erase', typo)

  expect((await referee.send('player.erase', typo)).message).toMatch(/no longer on the list/)
  expect(listed(referee)).toEqual(PLAYERS)
})
