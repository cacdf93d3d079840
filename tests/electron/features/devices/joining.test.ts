import { expect, test } from 'vitest'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'

const THREE = ['North', 'East', 'South']

test('a phone is told its own seat and hand, and has both again after a restart', async () => {
  const room = await roomWithPhones(THREE)
  await room.referee.do('match.start', { game: 'dream', players: THREE })
  const east = await room.guests[1].caughtUp()
  expect(east.match.seat).toBe(1)
  expect(east.match.view.own.hand).toHaveLength(5)
  expect(room.referee.table.phoneSeats).toEqual([0, 1, 2])

  await room.restart()
  const back = await rejoin(room, east.token)
  expect(back.match.view).toEqual(east.match.view)
  expect(back.match.prompt).toBe(east.match.prompt)
})

test('with the door on "ask", a guest sees no match until the referee lets them in', async () => {
  const room = await roomWithPhones()
  await room.referee.do('phones.admission', { mode: 'ask' })
  await room.referee.start()
  const phone = await join(room, 'north')
  expect(phone.you).toEqual({ status: 'waiting', name: 'North' })
  expect(phone.match).toBeUndefined()

  await room.referee.do('phones.admit', { phoneId: room.referee.phones.phones[0].id })
  await phone.caughtUp()
  expect(phone.you.status).toBe('admitted')
  expect(phone.match.seat).toBe(0)
})
