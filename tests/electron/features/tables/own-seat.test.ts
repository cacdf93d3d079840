import { expect, test } from 'vitest'
import { commandSchemas } from '@shared/protocol/commands'
import { PLAYERS } from '../../client'
import { rows } from '../../data-folder'
import { rejoin, roomWithPhones } from '../../host/phones/guests'
import { KITS, playersOf, someMatch, startMatch } from '../../host/phones/kits'

const movesMade = (room) => rows(room.folder, 'SELECT 1 FROM moves').length
const cardOf = (phone) => ({
  type: 'play-card',
  seat: phone.match.seat,
  card: phone.match.view.own.hand[0],
})

/** Dream, with North the Dreamer, and East and South both about to play a card. */
async function dreamTold() {
  const room = await roomWithPhones(PLAYERS)
  await room.referee.do('match.start', {
    game: 'dream',
    players: PLAYERS,
    options: { firstPlayer: 0 },
  })
  const [north, east, south] = room.guests
  await north.move(cardOf(await north.caughtUp()))
  await north.move({ type: 'say-word', word: 'Brave' })
  for (const client of [east, south, room.referee]) await client.caughtUp()
  return { room, north, east, south }
}

test('a phone cannot play for another seat, whatever its command claims', async () => {
  const { room, east, south } = await dreamTold()
  const command = { prompt: east.match.prompt, move: cardOf(south), seat: 2, token: south.token }
  expect(await east.send('move', command)).toMatchObject({ code: 'not-your-move' })
  expect(await east.move({ ...cardOf(south), seat: 1 })).toMatchObject({ type: 'refusal' })
  expect(movesMade(room)).toBe(2)
})

test.each(KITS.map((kit) => [kit.game.title, kit]))(
  '%s: an onlooker makes no move, and a player none of another seat’s or the referee’s',
  async (_title, kit) => {
    const match = someMatch(kit, 11)
    const room = await roomWithPhones([...playersOf(match), 'Onlooker'])
    await startMatch(room, kit.game, match)
    const onlooker = room.guests.pop()
    const referees = [
      { type: 'skip-turn' },
      { type: 'end-match' },
      { type: 'adjust-score', seat: 0, points: 1, reason: 'Style' },
    ]
    for (const move of referees) {
      expect(await room.guests[0].move(move)).toMatchObject({ code: 'not-your-move' })
    }
    const moves = match.moves.slice(0, 20)
    for (const move of moves) {
      expect(await onlooker.move(move)).toMatchObject({ code: 'no-seat' })
      for (const phone of room.guests.filter((_, seat) => (move.seat ?? seat) !== seat)) {
        expect(await phone.move(move), move.type).toMatchObject({ code: 'not-your-move' })
      }
      await room.referee.play(move)
    }
    expect(movesMade(room)).toBe(moves.length)
  },
)

test('none of the referee’s commands is open to a phone', async () => {
  const { room, east } = await dreamTold()
  const codes = new Set()
  for (const type of Object.keys(commandSchemas)) {
    codes.add((await east.send(type, room.referee.target)).code)
  }
  expect([...codes]).toEqual(['not-allowed'])
})

test('a double tap applies once', async () => {
  const { room, east } = await dreamTold()
  const tap = { prompt: east.match.prompt, move: cardOf(east) }
  const answers = await Promise.all([east.send('move', tap), east.send('move', tap)])
  expect(answers.map(({ type }) => type)).toEqual(['ack', 'refusal'])
  expect(movesMade(room)).toBe(3)
})

test('a resent command is acknowledged and applies once, after an undo and a restart too', async () => {
  const { room, east } = await dreamTold()
  const tap = { prompt: east.match.prompt, move: cardOf(east) }
  await east.do('move', tap, 'the tap')
  await east.do('move', tap, 'the tap')
  await (await room.referee.caughtUp()).undo()
  await room.restart()
  await (await rejoin(room, east.token)).do('move', tap, 'the tap')
  expect(movesMade(room)).toBe(4)
})

test('two phones may use the same command id', async () => {
  const { room, east, south } = await dreamTold()
  for (const phone of [east, south]) await phone.move(cardOf(phone), 'the tap')
  expect(movesMade(room)).toBe(4)
})

test('a tap from an earlier prompt is refused, even when an undo brings its question back', async () => {
  const { room, north, east } = await dreamTold()
  const late = { prompt: east.match.prompt, move: cardOf(east) }
  await room.referee.undo()
  expect(await east.send('move', late)).toMatchObject({ code: 'stale' })
  await north.move({ type: 'say-word', word: 'Calm' })
  expect(await east.send('move', late)).toMatchObject({ code: 'stale' })
  expect(await east.move(late.move)).toMatchObject({ type: 'ack' })
})
