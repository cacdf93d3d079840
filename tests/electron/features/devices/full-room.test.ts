import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { WRONG_CODE } from '@shared/protocol/phone-messages'
import { range } from '../../../shared/games/people/table'
import { knock, rejoin, roomWithPhones } from '../../host/phones/guests'
import { stopTheClock } from '../../host/phones/stopped-clock'

const GUESTS = range(0, 150)
const everybody = (act) => Promise.all(GUESTS.map(act))

test.each(['open', 'ask'])(
  '150 phones at one address all get in at once, on "%s"',
  async (mode) => {
    stopTheClock()
    const room = await roomWithPhones()
    await room.referee.do('phones.admission', { mode })
    await room.referee.do('session.start')

    // Everybody still has last week's code, and one in four mistypes this week's.
    const wrong = (code) => expect(knock(room, code)).rejects.toThrow(`${WRONG_CODE}`)
    await everybody(() => wrong('AAAAA'))
    await everybody((number) => number % 4 === 0 && wrong(`A${number}`))
    const phones = await everybody(() => knock(room))
    const joined = await everybody((number) =>
      phones[number].do('join', { name: `Guest ${number}` }),
    )
    if (mode === 'ask') await room.referee.do('phones.admit-all')
    await everybody((number) => phones[number].caughtUp())
    expect(phones.filter(({ you }) => you.status === 'admitted')).toHaveLength(150)
    expect((await room.referee.caughtUp()).evening.attendees).toHaveLength(150)

    // The Wi-Fi drops, and they are back before the host knows that their old sockets are dead.
    const back = await everybody((number) => rejoin(room, joined[number].token))
    expect(back.filter(({ you }) => you.status === 'admitted')).toHaveLength(150)
  },
)

test('150 phones at one address can each fetch twelve files, over six connections', async () => {
  stopTheClock()
  const { port } = new URL((await roomWithPhones()).running.refereeUrl)
  const sockets = []
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()))
  while (sockets.length < 6 * GUESTS.length) {
    const six = range(0, 6).map(() => connect(Number(port), '127.0.0.1'))
    sockets.push(...six)
    await Promise.all(six.map((socket) => once(socket, 'connect')))
  }
  const request = 'GET / HTTP/1.1\r\nHost: localhost\r\n'
  const answers = await Promise.all(
    sockets.map(async (socket) => {
      socket.write(`${request}\r\n${request}Connection: close\r\n\r\n`)
      return Buffer.concat(await socket.toArray()).toString()
    }),
  )
  expect(answers.join('').match(/HTTP\/1.1 302/g)).toHaveLength(12 * GUESTS.length)
})
