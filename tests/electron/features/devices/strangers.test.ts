import { once } from 'node:events'
import { expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { WRONG_CODE } from '@shared/protocol/phone-messages'
import { hashOf } from '../../../../electron/features/devices/codes'
import { openSocket, PLAYERS, tokenOf } from '../../client'
import { filesHolding } from '../../data-folder'
import { join, knock, rejoin, roomWithPhones } from '../../host/phones/guests'

const typesOf = ({ received }) => [...new Set(received.map(({ type }) => type))].sort()

test('a socket without the code or a phone’s token is told nothing at all', async () => {
  const { referee, running } = await roomWithPhones(['North'])
  await referee.start()
  for (const [first, reason] of [
    [{ type: 'knock', code: 'AAAAA' }, WRONG_CODE],
    [{ type: 'hello', token: 'made up' }, UNKNOWN_TOKEN],
    [{ type: 'hello', token: tokenOf(running.screenUrl) }, UNKNOWN_TOKEN],
    [{ type: 'search', id: '1', text: 'n' }, UNKNOWN_TOKEN],
    ['nonsense', UNKNOWN_TOKEN],
  ]) {
    const socket = openSocket(running.refereeUrl, {}, '/ws/phone')
    const heard = []
    socket.on('message', (data) => heard.push(String(data)))
    await once(socket, 'open')
    socket.send(JSON.stringify(first))
    socket.send(JSON.stringify({ type: 'search', id: '2', text: 'n' }))
    expect((await once(socket, 'close'))[0]).toBe(reason)
    expect(heard).toEqual([])
  }
})

test('with the code alone, a phone learns names and nothing of the match, and cannot move', async () => {
  const room = await roomWithPhones(['East'])
  const phone = await knock(room)
  await room.referee.do('session.check-in', { name: 'Amara' })
  await room.referee.start()
  expect(await phone.send('move', { prompt: 'x', move: {} })).toMatchObject({
    code: 'not-admitted',
  })
  expect(phone.you.names).toEqual(['North', 'South', 'Amara'])
  expect(typesOf(phone)).toEqual(['ready', 'refusal', 'venue', 'you'])

  await room.referee.do('phones.admission', { mode: 'locked' })
  expect(await phone.do('search', { text: 'north' })).toEqual({ names: [] })
  expect(phone.you.names).toEqual([])
})

test('a search gives eight names at most, beginnings first, and takes no wildcards', async () => {
  const room = await roomWithPhones()
  const { store } = room.running.host
  const names = ['Zoë', ...Array.from({ length: 3000 }, (_, number) => `Enzo ${number}`)]
  store.transaction(() => names.forEach((name) => store.players.add({ id: name, name }, 0)))
  const phone = await knock(room)
  expect(phone.you.names).toEqual([])
  const found = await phone.do('search', { text: 'ZO' })
  expect(found.names).toHaveLength(8)
  expect(found.names[0]).toBe('Zoë')
  for (const text of ['%', ' ']) expect(await phone.do('search', { text })).toEqual({ names: [] })
})

test('a player’s phone is sent nothing that is the referee’s, and no other phone’s token', async () => {
  const { referee, running, guests } = await roomWithPhones(PLAYERS)
  await referee.do('player.add', { name: 'Absentee' })
  await referee.start()
  await referee.scoreRound([3, 2, 1])
  const heard = JSON.stringify((await guests[0].caughtUp()).received)
  expect(heard).toContain('South')
  const tokens = [tokenOf(running.refereeUrl), tokenOf(running.screenUrl), guests[1].token]
  const phoneIds = referee.phones.phones.map(({ id }) => id)
  for (const secret of [...tokens, ...phoneIds, 'Absentee']) expect(heard).not.toContain(secret)
})

test('a token is 144 random bits, of which only a hash is stored', async () => {
  const room = await roomWithPhones(['North'])
  const twinRoom = await roomWithPhones(['North'])
  const [{ token }] = room.guests
  expect(Buffer.from(token, 'base64url')).toHaveLength(18)
  expect(twinRoom.guests[0].token).not.toBe(token)
  expect(filesHolding(room.folder, new RegExp(token))).toEqual([])
  expect(filesHolding(room.folder, new RegExp(hashOf(token)))).not.toEqual([])
  await expect(rejoin(room, hashOf(token))).rejects.toThrow(`Closed with ${UNKNOWN_TOKEN}`)
})

test.each(['open', 'ask'])('with the door on "%s", a resent join applies once', async (mode) => {
  const room = await roomWithPhones()
  await room.referee.do('phones.admission', { mode })
  const [first, second] = [await knock(room), await knock(room)]
  const reply = await first.do('join', { name: 'North' }, 'the join')
  expect(await first.do('join', { name: 'North' }, 'the join')).toEqual(reply)
  expect(await second.do('join', { name: 'North' }, 'the join')).toEqual(reply)
  expect(second.you).toEqual(first.you)
  expect(await first.send('join', { name: 'East' })).toMatchObject({ code: 'already-joined' })
  expect((await room.referee.caughtUp()).phones.phones).toHaveLength(1)
})

test('a guest can take their name back while they wait, but not once they are in', async () => {
  const room = await roomWithPhones(['North'])
  await room.referee.do('phones.admission', { mode: 'ask' })
  const phone = await join(room, 'Eats')
  await phone.do('withdraw')
  expect(phone.you.status).toBe('choosing')
  await phone.do('join', { name: 'East' })
  expect(await room.guests[0].send('withdraw')).toMatchObject({ code: 'already-in' })
  const { phones } = (await room.referee.caughtUp()).phones
  expect(phones.map(({ name }) => name).sort()).toEqual(['East', 'North'])
})
