import { expect, test } from 'vitest'
import { connect, DEAL, START_ROUND } from '../../client'
import { openRoom, SEED } from '../../host/room'

const NAMES = ['Quince', 'Kumquat', 'Medlar']
const NAMED_ROUND = { ...START_ROUND, names: NAMES }
const namesIn = (messages) => NAMES.filter((name) => JSON.stringify(messages).includes(name))

/** All that the sockets hear once the names are hidden: play, errors, undo, connecting, restart. */
async function overhear({ seed = SEED, names = NAMES, undealt = ['safe', 'key'] }) {
  const room = await openRoom()
  let ids = 0
  Object.assign(room.world, { newSeed: () => seed, newId: () => `id-${++ids}` })
  const { referee, screen } = room
  const matchId = await referee.start({ decks: [['cube', 'safe', 'cube', ...undealt]] })
  await referee.play({ ...START_ROUND, names }, { type: 'hide-names' })
  await screen.caughtUp()
  for (const client of [referee, screen]) client.received = []

  await referee.play(DEAL, DEAL, DEAL)
  await referee.send('match.move', { ...referee.target, move: DEAL })
  await referee.send('match.move', { ...referee.target, move: { type: 'award', winner: 2 } })
  await referee.send('match.undo', { matchId, revision: 0 })
  await screen.send('match.secret', { matchId, question: { nameOf: 0 } })
  await referee.undo()
  await referee.redo()
  await referee.play({ type: 'award', winner: 0 })
  await referee.history()
  await referee.do('history.log', { matchId })
  await screen.caughtUp()
  await room.restart()

  const heard = [referee, screen, room.referee, room.screen].map((client) => client.received)
  return JSON.stringify(heard, (key, value) => {
    if (['screenUrl', 'screens', 'phones'].includes(key)) return undefined
    return ['ack', 'refusal'].includes(value?.type) ? { ...value, id: undefined } : value
  })
}

test('matches that differ only in seed, undealt cards and hidden names sound alike', async () => {
  const heard = await overhear({})
  expect(heard).toContain('"type":"won"')
  expect(heard).not.toContain(String(SEED))
  expect(namesIn(heard)).toEqual([])
  const other = { seed: 1, names: ['Fig', 'Kiwi', 'Lime'], undealt: ['rotate', 'dust-up'] }
  expect(await overhear(other)).toBe(heard)
})

test('a shuffled deck gives nothing away before its first card', async () => {
  const heard = []
  for (const seed of [SEED, 1]) {
    const { referee, world } = await openRoom()
    world.newSeed = () => seed
    await referee.start()
    await referee.play(START_ROUND)
    const views = referee.received.filter(({ match }) => match)
    heard.push(views.map(({ match }) => ({ ...match, id: null })))
  }
  expect(heard[0]).toHaveLength(2)
  expect(heard[0]).toEqual(heard[1])
})

test('a name that the referee looks up goes to that panel alone', async () => {
  const { referee, screen, running } = await openRoom()
  const matchId = await referee.start()
  await referee.play(NAMED_ROUND)
  expect(namesIn((await screen.caughtUp()).match)).toEqual(NAMES)
  await referee.play(DEAL)
  const others = [await connect(running.refereeUrl), await connect(running.screenUrl)]

  const reply = await referee.do('match.secret', { matchId, question: { nameOf: 1 } })
  expect(namesIn(reply)).toEqual(['Kumquat'])
  for (const other of others) expect(namesIn((await other.caughtUp()).received)).toEqual([])
})

test('a reminder shows the names until its time is up, or the next move', async () => {
  const room = await openRoom()
  const { referee, screen } = room
  await referee.start({ decks: [['cube', 'safe']] })
  await referee.play(NAMED_ROUND, DEAL)

  await referee.do('table.spotlight', { question: { show: 'names' }, seconds: 5 })
  await room.pass(4999)
  expect(namesIn(screen.match)).toEqual(NAMES)
  await room.pass(1)
  expect(namesIn(screen.match)).toEqual([])

  await referee.do('table.spotlight', { question: { show: 'names' } })
  await referee.play(DEAL)
  expect(namesIn((await screen.caughtUp()).match)).toEqual([])
})
