import { expect, test } from 'vitest'
import { checkIn, crowd } from '../../host/league-night'
import { roomWithPhones } from '../../host/phones/guests'
import { phonesFor } from '../../host/phones/tables'

const offered = async (phone, text) => (await phone.do('players', { text })).names

test('a guest is offered tonight’s people, and finds others only by searching', async () => {
  const room = await roomWithPhones()
  const { Ann } = await phonesFor(room, ['Ann', 'Abe'])
  expect([await offered(Ann, ' '), await offered(Ann, 'ab')]).toEqual([[], ['Abe']])

  await checkIn(room, ['Gabi', 'Cy'])
  await room.referee.do('phones.admission', { mode: 'locked' })
  expect(await offered(Ann, '')).toEqual(['Cy', 'Gabi'])
  expect(await offered(Ann, 'AB')).toEqual(['Gabi', 'Abe'])
})

test('no more names are given at once than the joining page gives', async () => {
  const room = await roomWithPhones()
  const { Ann } = await phonesFor(room, ['Ann'])
  await checkIn(room, crowd(70))
  expect(await offered(Ann, '')).toHaveLength(60)
})
