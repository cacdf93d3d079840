import { expect, test } from 'vitest'
import { WINDOW_MS } from '../../../../electron/features/close-calls/races'
import { DEAL, PLAYERS, START_ROUND } from '../../client'
import { filesHolding } from '../../data-folder'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'
import { linked } from '../../host/phones/links'

const SENT = ['Quince', 'Medlar', 'Loquat']
const ASK = { type: 'ask-names', category: 'Fruit', words: 1 }

/** East and then South are dealt a cube. */
async function namedRoom() {
  const room = await roomWithPhones(PLAYERS)
  await room.referee.start({ quiet: true, decks: [['cube', 'cube', 'rotate']] })
  await room.referee.play(ASK)
  const { prompt } = (await room.guests[0].caughtUp()).match
  const names = room.guests.map((phone, seat) =>
    phone.do('move', { prompt, move: { type: 'take-name', seat, name: SENT[seat] } }),
  )
  await Promise.all(names)
  await room.referee.caughtUp()
  return room
}

async function roomAtChallenge() {
  const room = await namedRoom()
  await room.referee.play({ ...START_ROUND, listSeed: 4 }, DEAL, DEAL)
  for (const phone of room.guests) await phone.caughtUp()
  return room
}

function tapOn({ match }, name, at = 0) {
  return { prompt: match.prompt, at, choice: match.view.own.list.names.indexOf(name) }
}

const logOf = ({ referee }, type) => referee.match.log.filter((event) => event.type === type)

test('names sent at the same time are all kept, and reach nobody else before the round', async () => {
  const room = await namedRoom()
  const [north] = room.guests
  const watcher = await join(room, 'Watcher')
  expect(room.referee.phase.asked.answered).toHaveLength(3)
  expect(await north.move({ type: 'take-name', seat: 1, name: 'Fig' })).toMatchObject({
    code: 'not-your-move',
  })
  for (const page of [room.referee, room.screen, watcher, north]) {
    expect(JSON.stringify((await page.caughtUp()).received)).not.toMatch(/Medlar|Loquat/)
  }

  await room.restart()
  await room.referee.play({ ...START_ROUND, listSeed: 4 })
  expect(room.referee.phase.announced.map(({ name }) => name).sort()).toEqual([...SENT].sort())
})

test('the loser’s tap that lands after the win is refused, and costs nothing', async () => {
  const room = await roomAtChallenge()
  const [, east, south] = room.guests
  const late = tapOn(south, 'Medlar')
  await east.do('tap', tapOn(east, 'Loquat'))
  await room.pass(WINDOW_MS)
  const { revision } = room.referee.match

  expect(await south.send('tap', late)).toMatchObject({ code: 'stale' })
  expect(await south.send('tap', tapOn(south, 'Medlar'))).toMatchObject({ code: 'not-your-move' })
  await room.pass(WINDOW_MS)
  expect(room.referee.match.revision).toBe(revision)
  expect(logOf(room, 'won')).toMatchObject([{ winner: 1, loser: 2, cards: 1 }])
})

test('tapping down the list gets one try, and does not spoil the opponent’s tap', async () => {
  const room = await roomAtChallenge()
  const [, east, south] = room.guests
  const honest = tapOn(south, 'Medlar')
  await east.do('tap', tapOn(east, 'Quince'))
  expect(await east.send('tap', tapOn(east, 'Loquat'))).toMatchObject({ code: 'already-tapped' })
  await room.pass(WINDOW_MS)
  expect(await east.send('tap', tapOn(east, 'Loquat'))).toMatchObject({ code: 'not-your-move' })

  await south.do('tap', honest)
  await room.pass(WINDOW_MS)
  expect(logOf(room, 'won')).toMatchObject([{ winner: 2 }])
})

test('a bystander’s tap does not cut short the wait for a challenger on a slow link', async () => {
  const room = await roomAtChallenge()
  const [north, east, south] = room.guests
  const quick = await linked(room, east).measure()
  const slow = await linked(room, south, { out: 80 }).measure()

  await north.do('tap', tapOn(north, 'Medlar'))
  room.world.pass(WINDOW_MS - 40)
  const madeFirst = tapOn(south, 'Medlar', slow.clock())
  room.world.pass(30)
  await east.do('tap', tapOn(east, 'Loquat', quick.clock()))
  room.world.pass(50)
  await south.do('tap', madeFirst)
  await room.pass(WINDOW_MS)
  expect(logOf(room, 'won')).toMatchObject([{ winner: 2, by: 'called' }])
  expect(logOf(room, 'fine-noted')).toMatchObject([{ offender: 0 }])
})

test('a list outlasts a restart and an undo, and a tap from before the undo is refused', async () => {
  const room = await roomAtChallenge()
  const before = room.guests[1].match
  await room.referee.play({ type: 'award', winner: 2 })
  await room.referee.undo()
  await room.restart()
  const east = await rejoin(room, room.guests[1].token)
  expect(east.match.view).toEqual(before.view)
  expect(await east.send('tap', tapOn({ match: before }, 'Loquat'))).toMatchObject({
    code: 'stale',
  })
})

test('a tap is too soon during a replay’s countdown, but not after an undo, which shows none', async () => {
  const room = await roomAtChallenge()
  const [, east] = room.guests
  await room.referee.play({ type: 'close-call' }, { type: 'replay-challenge' })
  await east.do('tap', tapOn(await east.caughtUp(), 'Loquat'))
  await room.pass(WINDOW_MS)
  expect(logOf(room, 'too-soon')).toHaveLength(1)

  const { id: matchId, revision } = room.referee.match
  await room.referee.do('match.undo', { matchId, revision })
  await east.do('tap', tapOn(await east.caughtUp(), 'Loquat'))
  await room.pass(WINDOW_MS)
  expect(logOf(room, 'won')).toMatchObject([{ winner: 1, by: 'replay' }])
})

test('an erasure leaves no byte of the names that phones sent, and the match still replays', async () => {
  const room = await roomAtChallenge()
  await room.guests[1].do('tap', tapOn(room.guests[1], 'Loquat'))
  await room.pass(WINDOW_MS)
  expect(filesHolding(room.folder, /Medlar/)).not.toEqual([])

  await room.referee.play({ type: 'end-match' })
  const { id } = room.referee.match
  await room.referee.do('player.erase', { playerId: room.referee.idOf('East') })
  expect(filesHolding(room.folder, /Quince|Medlar|Loquat|Fruit/)).toEqual([])
  await room.restart()
  const { before } = room.running.host.tables.find(id).timeline.present
  expect(before.events).toMatchObject([{ type: 'won', winner: 1, loser: 2 }])
})
