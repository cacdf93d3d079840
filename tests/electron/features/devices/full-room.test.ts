import { expect, test } from 'vitest'
import { WRONG_CODE } from '@shared/protocol/phone-messages'
import { range } from '../../../shared/games/people/table'
import { get } from '../../client'
import { knock, rejoin, roomWithPhones } from '../../host/phones/guests'
import { stopTheClock } from '../../host/phones/stopped-clock'

const GUESTS = range(0, 150)
const everybody = (act) => Promise.all(GUESTS.map(act))

test.each(['open', 'ask'])('150 phones at one address all get in at once, on "%s"', async (mode) => {
  stopTheClock()
  const room = await roomWithPhones()
  await room.referee.do('phones.admission', { mode })

  // Everybody still has last week's code, and one in four mistypes this week's.
  const wrong = (code) => expect(knock(room, code)).rejects.toThrow(`${WRONG_CODE}`)
  await everybody(() => wrong('AAAAA'))
  await everybody((number) => number % 4 === 0 && wrong(`A${number}`))
  const phones = await everybody(() => knock(room))
  const joined = await everybody((number) => phones[number].do('join', { name: `Guest ${number}` }))
  if (mode === 'ask') await room.referee.do('phones.admit-all')
  await everybody((number) => phones[number].caughtUp())
  expect(phones.filter(({ you }) => you.status === 'admitted')).toHaveLength(150)
  expect((await room.referee.caughtUp()).evening.attendees).toHaveLength(150)

  // The Wi-Fi drops, and they are back before the host knows that their old sockets are dead.
  const back = await everybody((number) => rejoin(room, joined[number].token))
  expect(back.filter(({ you }) => you.status === 'admitted')).toHaveLength(150)
})

test('150 phones at one address can each fetch twelve files', async () => {
  stopTheClock()
  const { running } = await roomWithPhones()
  const statuses = await everybody(async () => {
    const got = []
    while (got.length < 12) got.push((await get(running.refereeUrl, '/referee/')).status)
    return got
  })
  expect(new Set(statuses.flat())).toEqual(new Set([200]))
})
