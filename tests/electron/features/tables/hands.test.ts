import { expect, test } from 'vitest'
import { range } from '../../../shared/games/people/table'
import { roomWithPhones } from '../../host/phones/guests'

const PLAYERS = ['Amara', 'Ben', 'Chen']

async function dealt(game, options = {}) {
  const room = await roomWithPhones([...PLAYERS, 'Wanda'])
  const inOrder = { firstPlayer: 0, order: range(0, 60), ...options }
  await room.referee.do('match.start', { game, players: PLAYERS, options: inOrder })
  await Promise.all(room.guests.map((guest) => guest.caughtUp()))
  return room.guests
}

test.each([
  ['dream', {}, []],
  ['domino', { closedHands: true }, [15]],
  ['chainlink', { openHands: false }, []],
])(
  'a phone is sent the faces of its own hand and the table in %s',
  async (game, options, table) => {
    const [, ben, , watcher] = await dealt(game, options)
    expect(Object.keys(ben.faces).map(Number)).toEqual([...range(5, 10), ...table])
    expect(Object.keys(watcher.faces).map(Number)).toEqual(table)
  },
)

test('Dream keeps every answer to one prompt, and refuses one to the prompt before', async () => {
  const [amara, ben, chen] = await dealt('dream')
  const answer = (phone, prompt, move) => phone.send('move', { prompt, move })
  await amara.move({ type: 'play-card', seat: 0, card: 0 })
  await amara.move({ type: 'say-word', word: 'Brave' })

  const playing = amara.match.prompt
  await answer(ben, playing, { type: 'play-card', seat: 1, card: 5 })
  await answer(chen, playing, { type: 'play-card', seat: 2, card: 10 })
  const voting = chen.match.prompt
  expect(await answer(ben, playing, { type: 'vote', seat: 1, card: 0 })).toMatchObject({
    code: 'stale',
  })
  await answer(ben, voting, { type: 'vote', seat: 1, card: 0 })
  await answer(chen, voting, { type: 'vote', seat: 2, card: 5 })
  expect(chen.match.view.table.phase).toMatchObject({ kind: 'voting', waiting: [] })
})
