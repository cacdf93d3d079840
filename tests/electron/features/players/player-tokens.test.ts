import { expect, test } from 'vitest'
import { connect } from '../../client'
import { rows } from '../../data-folder'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'
import { HOUR, openRoom } from '../../host/room'
import { pair } from '../../pairing'

const CAT = { colour: 'Teal', mark: 'cat' }

const tokensOf = ({ playerTokens }) =>
  Object.fromEntries(playerTokens.map(({ name, colour, mark }) => [name, `${colour} ${mark}`]))
const namesToldTo = async (viewer) => Object.keys(tokensOf(await viewer.caughtUp())).sort()
const checkIn = ({ referee }, ...names) => referee.do('session.check-in-all', { names })

async function nextWeek(room) {
  await room.restart(() => room.world.pass(7 * 24 * HOUR))
}

test('five friends differ in colour and in mark, with nothing done', async () => {
  const { referee, screen } = await openRoom()
  await referee.start({}, ['Amara', 'Anna', 'Ana Silva', 'Anton', 'Ben'])
  expect(tokensOf(await screen.caughtUp())).toEqual({
    Amara: 'Red A',
    Anna: 'Blue An',
    'Ana Silva': 'Yellow AS',
    Anton: 'Green flame',
    Ben: 'Purple B',
  })
})

test('no two of two hundred are alike, though their names all begin alike', async () => {
  const room = await openRoom()
  await checkIn(room, ...Array.from({ length: 200 }, (_, number) => `Guest${number}`))
  expect(new Set(Object.values(tokensOf(room.referee))).size).toBe(200)
})

test('a token outlasts arrivals, going home, a rename and a restart', async () => {
  const room = await openRoom()
  await checkIn(room, 'Mo', 'Zed')
  const { Mo, Zed } = tokensOf(room.referee)
  await checkIn(room, 'Abe', 'Max')
  await room.referee.do('session.go-home', { playerId: room.referee.idOf('Mo') })
  await room.referee.do('player.rename', { playerId: room.referee.idOf('Zed'), name: 'Ed' })
  await room.restart()
  expect(tokensOf(room.referee)).toMatchObject({ Mo, Ed: Zed })
})

test('last week’s crowd does not use up this week’s colours', async () => {
  const room = await openRoom()
  await checkIn(room, ...'ABCDEFGHIJKLM')
  expect(tokensOf(room.referee)).toMatchObject({ A: 'Red A', M: 'Red M' })
  await nextWeek(room)
  await checkIn(room, 'A', 'M')
  expect(tokensOf(room.referee)).toEqual({ A: 'Red A', M: 'Blue M' })
})

test('of two who go for one token, the second is refused, and is no longer offered it', async () => {
  const { guests, referee } = await roomWithPhones(['Ann', 'Bo'])
  const [ann, bo] = guests
  expect((await bo.do('playerTokenOffer')).taken).toEqual([])
  await ann.do('choosePlayerToken', CAT)
  expect(await bo.send('choosePlayerToken', CAT)).toMatchObject({ code: 'player-token-taken' })
  expect((await bo.do('playerTokenOffer')).taken).toContainEqual(CAT)
  const alike = await bo.send('choosePlayerToken', { ...CAT, colour: 'Red' })
  expect(alike, 'differs by colour alone').toMatchObject({ code: 'player-token-taken' })
  const rude = await bo.send('choosePlayerToken', { colour: 'Red', mark: 'XX' })
  expect(rude).toMatchObject({ code: 'no-such-mark' })
  expect(tokensOf(await referee.caughtUp())).toEqual({ Ann: 'Teal cat', Bo: 'Blue B' })
})

test('a choice is kept for next time, and waits while somebody who came first has it', async () => {
  const room = await roomWithPhones(['Ann'])
  await room.guests[0].do('choosePlayerToken', CAT)
  await nextWeek(room)
  await room.referee.do('phones.turn', { on: true })
  await room.referee.do('phones.admission', { mode: 'open' })
  await (await join(room, 'Bo')).do('choosePlayerToken', CAT)
  await checkIn(room, 'Ann')
  expect(tokensOf(room.referee)).toEqual({ Ann: 'Red cat', Bo: 'Teal cat' })
  await nextWeek(room)
  await checkIn(room, 'Ann')
  expect(tokensOf(room.referee).Ann).toBe('Teal cat')
})

test('the set-up foresees the tokens that its players get, and gives none out', async () => {
  const room = await openRoom()
  const { referee } = room
  await checkIn(room, 'Zoe', 'Anton')
  const names = ['Amara', 'Anton', 'Anna', 'Ben', 'Bea']
  const { tokens } = await referee.do('tokens.foresee', { names })
  expect(await namesToldTo(referee)).toEqual(['Anton', 'Zoe'])
  await referee.start({}, names)
  const foreseen = tokensOf({ playerTokens: tokens })
  expect(tokensOf(await referee.caughtUp())).toMatchObject(foreseen)
  expect(new Set(tokens.map(({ colour }) => colour)).size).toBe(5)
})

test('a newcomer who turns out to be a regular keeps tonight’s token', async () => {
  const { referee, guests } = await roomWithPhones(['Tom'])
  await guests[0].do('choosePlayerToken', CAT)
  await referee.do('player.add', { name: 'Thomas' })
  const [playerId, intoId] = ['Tom', 'Thomas'].map((name) => referee.idOf(name))
  await referee.do('player.merge', { playerId, intoId })
  expect(tokensOf(referee)).toEqual({ Thomas: 'Teal cat' })
})

test('an erasure leaves neither an initial nor a choice', async () => {
  const room = await roomWithPhones(['North'])
  const { referee } = room
  await room.guests[0].do('choosePlayerToken', { colour: 'Teal', mark: 'No' })
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await referee.scoreRound([1, 2, 3])
  await referee.freeTable()
  await referee.do('player.erase', { playerId: referee.idOf('North') })
  const marks = 'SELECT mark FROM player_tokens UNION SELECT mark FROM player_token_choices'
  expect(rows(room.folder, marks)).toEqual([{ mark: 'E' }, { mark: 'S' }])
})

test('nothing passes to a private event, or back', async () => {
  const room = await roomWithPhones(['Ann'])
  await room.guests[0].do('choosePlayerToken', CAT)
  await room.referee.do('event.start', { name: 'Wedding' })
  await room.restart()
  await checkIn(room, 'Ann', 'Bride')
  expect(tokensOf(room.referee)).toEqual({ Ann: 'Red A', Bride: 'Blue B' })
  await room.referee.do('event.end')
  await room.restart()
  expect(tokensOf(room.referee)).toEqual({ Ann: 'Teal cat' })
})

test('each device is told the tokens of the names that it is shown, and only of changes to those', async () => {
  const room = await roomWithPhones(['North', 'Ann'])
  const { referee, screen } = room
  const [north] = room.guests
  await checkIn(room, 'Shy')
  await referee.start({}, ['Ann', 'Bo', 'Cy'])
  await referee.do('table.look', { tableId: null })
  await referee.start()
  const { token } = await pair(room, { role: 'table', tableId: referee.table.id })
  const tablet = await connect(new URL(`#token=${token}`, room.running.refereeUrl).href)
  const phone = await rejoin(room, north.token)
  expect(await namesToldTo(phone)).toEqual(['East', 'North', 'South'])
  expect(await namesToldTo(tablet)).toEqual(['East', 'North', 'South'])
  expect(await namesToldTo(screen)).toEqual(['Ann', 'Bo', 'Cy', 'East', 'North', 'South'])

  phone.received.length = 0
  await referee.scoreRound([1, 2, 3])
  await checkIn(room, 'Late')
  await room.guests[1].do('choosePlayerToken', CAT)
  await phone.do('choosePlayerToken', { colour: 'Pink', mark: 'N' })
  expect(phone.received.filter(({ type }) => type === 'playerTokens')).toMatchObject([
    { patch: { items: [[0, 1], { value: { name: 'North', colour: 'Pink' } }, [2, 1]] } },
  ])
})
