import { expect, test } from 'vitest'
import { connect, START_ROUND } from '../../client'
import { HOUR, openRoom } from '../../host/room'

const [PACE, COUNTDOWN] = [2000, 3000]
const SOLIDS = ['tetrahedron', 'cube', 'octahedron']
const NO_CHALLENGES = [...SOLIDS, ...SOLIDS, ...SOLIDS]

/** A round whose first card has just been dealt by itself. */
async function autoDealing(deck = NO_CHALLENGES) {
  const room = await openRoom()
  await change(room, { playingToo: true, paceMs: PACE })
  await room.referee.start({ decks: [deck] })
  await room.referee.play(START_ROUND, { type: 'hide-names' })
  await expectCardAfter(room, COUNTDOWN)
  return room
}

const change = ({ referee }, settings) => referee.do('settings.change', { settings })
const freeze = ({ referee }, frozen) => referee.do('table.freeze', { frozen })

async function cardsDealtIn(room, ms) {
  const before = room.referee.phase.cardsLeft
  await room.pass(ms)
  return before - room.screen.phase.cardsLeft
}

async function expectCardAfter(room, ms) {
  expect(await cardsDealtIn(room, ms - 1)).toBe(0)
  expect(await cardsDealtIn(room, 1)).toBe(1)
}

async function expectHeldUntil(room, release) {
  expect(await cardsDealtIn(room, HOUR)).toBe(0)
  await release()
  expect(room.referee.match.timer).toEqual({ frozen: false, countdownMs: COUNTDOWN })
  await expectCardAfter(room, COUNTDOWN)
}

test('the pace strays up to a fifth either way, and nobody is told the wait', async () => {
  const room = await autoDealing()
  const chances = [0, 1, 0.75]
  room.world.chance = () => chances.shift() ?? 0.5
  for (const wait of [2000, 1600, 2400, 2200]) {
    expect(room.screen.match.timer).toEqual({ frozen: false, countdownMs: null })
    await expectCardAfter(room, wait)
  }
})

test('it deals to the last card, and leaves the scoring to the referee', async () => {
  const room = await autoDealing()
  await room.pass(HOUR)
  expect(room.screen.phase).toMatchObject({ kind: 'dealing', cardsLeft: 0 })
})

test.each([
  ['a challenge', 'cube', { type: 'award', winner: 1 }],
  ['a Dust Up', 'dust-up', { type: 'award', winner: 1 }],
  ['an action', 'rotate', { type: 'rotate', direction: 'stay' }],
])('it stops for %s, and counts the table back in', async (_, card, ruling) => {
  const room = await autoDealing(['cube', card, 'safe'])
  await expectCardAfter(room, PACE)
  await expectHeldUntil(room, () => room.referee.play(ruling))
})

test('a big screen that connects during a countdown is told what is left of it', async () => {
  const room = await autoDealing()
  await freeze(room, true)
  await freeze(room, false)
  await room.pass(1200)
  expect((await connect(room.running.screenUrl)).match.timer.countdownMs).toBe(1800)
})

test.each([
  ['a freeze', (room) => freeze(room, true)],
  ['an undo', (room) => room.referee.undo()],
  ['a redo', (room) => room.referee.undo().then(() => room.referee.redo())],
  ['a restart', (room) => room.restart()],
  [
    'losing the last panel',
    async (room) => {
      room.referee.socket.terminate()
      await room.screen.next(({ match }) => match?.timer.frozen)
      room.referee = await connect(room.running.refereeUrl)
    },
  ],
])('%s pauses it until the referee says go', async (_, pause) => {
  const room = await autoDealing()
  await pause(room)
  expect(room.referee.match.timer).toEqual({ frozen: true, countdownMs: null })
  await expectHeldUntil(room, () => freeze(room, false))
})

test('closing one of two panels does not pause it', async () => {
  const room = await autoDealing()
  const second = await connect(room.running.refereeUrl)
  second.socket.close()
  await second.closed
  await expectCardAfter(room, PACE)
})

test.each([
  ['table.cover', 'cover', { kind: 'blank' }],
  ['table.cover', 'cover', { kind: 'demonstration', step: 0, waitsMs: [1000, 1000] }],
  ['table.spotlight', 'question', { show: 'names' }],
])('it is held under %s with the %s %j', async (type, field, value) => {
  const room = await autoDealing()
  await room.referee.do(type, { [field]: value })
  await expectHeldUntil(room, () => room.referee.do(type, { [field]: null }))
})

test('lifting a cover or a spotlight that is not there does not break the pace', async () => {
  const room = await autoDealing()
  await room.referee.do('table.cover', { cover: null })
  await room.referee.do('table.spotlight', { question: null })
  await expectCardAfter(room, PACE)
})

test('it runs only while the referee is playing too', async () => {
  const room = await autoDealing()
  await change(room, { playingToo: false })
  await expectHeldUntil(room, () => change(room, { playingToo: true }))
})

test('saving the settings as they are does not end a freeze', async () => {
  const room = await autoDealing()
  await freeze(room, true)
  await change(room, room.referee.screen.settings)
  expect(await cardsDealtIn(room, HOUR)).toBe(0)
})

test('nothing is dealt in a match that has left the big screen', async () => {
  const room = await autoDealing()
  const { matchId, revision } = room.referee.target
  await room.referee.freeTable()
  await room.pass(HOUR)
  await room.referee.do('match.resume', { matchId })
  expect(room.referee.match).toMatchObject({ revision, timer: { frozen: true } })
})
