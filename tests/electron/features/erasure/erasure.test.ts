import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { TOPPED_UP_GAMES } from '@shared/decks/deck-size'
import { randomMatch } from '../../../shared/games/people/random-match'
import { DEAL, START_ROUND } from '../../client'
import { filesHolding } from '../../data-folder'
import { enter, standingsIn } from '../../host/ledger'
import { HOUR, openRoom, SEED } from '../../host/room'

const erase = (referee, name) => referee.do('player.erase', { playerId: referee.idOf(name) })

test('no byte of the data folder holds an erased name, and other people’s points stand', async () => {
  const room = await openRoom()
  const { referee, folder, running, world } = room
  const backUp = () => running.host.store.backups.automatic('import', world.now())
  await referee.do('player.add', { name: 'Bo' })
  await referee.do('settings.change', { settings: { message: 'Welcome, Quentina!' } })
  await backUp()
  await enter(referee, { Quentina: 9, Bo: 5, Cy: 1 })
  await enter(referee, { Xerxes: 1, Bo: 2 })
  await backUp()
  const playerId = referee.idOf('Quentina')
  await referee.do('player.merge', { playerId: referee.idOf('Xerxes'), intoId: playerId })
  await referee.do('player.rename', { playerId, name: 'Zebedee', nickname: 'Zippy' })
  await referee.do('points.give', { playerId, points: -1, reason: 'Spilt Zippy’s tea' })
  await referee.do('points.give', {
    playerId: referee.idOf('Cy'),
    points: 1,
    reason: 'Met zebedee',
  })
  await referee.do('settings.change', { settings: { message: 'Happy birthday, Zebedee!' } })
  await referee.do('order.add', { step: { kind: 'break', title: 'Zebedee’s cake', minutes: 5 } })
  await referee.start({}, ['Bo', 'Cy'])
  await referee.play({ ...START_ROUND, names: ['Zebedee', 'Fig'] }, DEAL)
  await room.pass(HOUR)
  await backUp()
  const { 'Zebedee (Zippy)': theirs, ...others } = await standingsIn(referee)
  const names = /quentina|xerxes|zebedee|zippy/i
  expect(filesHolding(folder, names).length).toBeGreaterThan(2)

  expect(await erase(referee, 'Zebedee (Zippy)')).toMatchObject({ untouched: [] })
  expect(filesHolding(folder, names)).toEqual([])
  expect(await standingsIn(referee)).toEqual({ ...others, 'Erased player 1': theirs })
  expect(referee.players.map(({ name }) => name)).toEqual(['Bo', 'Cy'])
  expect(JSON.stringify([referee.screen, referee.match, referee.evening])).not.toMatch(names)
  expect(filesHolding(folder, /Fig/)).toContain('close-call.db')
})

test('a name with quotation marks, or once had with a nickname, goes from other matches', async () => {
  const { referee, folder } = await openRoom()
  await referee.do('player.add', { name: 'Quentina', nickname: 'red' })
  const playerId = referee.idOf('Quentina (red)')
  await referee.do('player.rename', { playerId, name: 'Zebedee "Z" Smith' })
  for (const name of ['Quentina', 'Zebedee "Z" Smith']) {
    await referee.start({}, ['Bo', 'Cy'])
    await referee.play({ ...START_ROUND, names: [name, 'Fig'] })
  }

  await referee.do('player.erase', { playerId })
  expect(filesHolding(folder, /quentina|zebedee/i)).toEqual([])
})

test('what was typed in their match is blanked, and it still opens with the same scores', async () => {
  const room = await openRoom()
  const matchId = await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  const round = { category: 'Exes', names: ['Gorgon', 'Harpy', 'Medusa'], realCards: true }
  const counts = { type: 'count-cards', cards: [3, 2, 1], keys: [0, 0, 0] }
  await room.referee.play({ ...START_ROUND, ...round }, counts)
  await room.pass(24 * HOUR)
  const [before] = await room.referee.history()

  await erase(room.referee, 'East')
  expect(filesHolding(room.folder, /Exes|Gorgon|Harpy|Medusa|East/)).toEqual([])
  const { referee } = await room.restart()
  await referee.do('match.resume', { matchId })
  expect(referee.match.names).toEqual(['North', 'Erased player 1', 'South'])
  expect((await referee.history())[0].rounds[0].lines).toEqual(before.rounds[0].lines)
  expect((await referee.history())[0].rounds[0].title).toBe('[erased]')
  await referee.do('history.log', { matchId })
  expect(JSON.stringify(referee.received)).not.toMatch(/erased\d/)
})

test.each(TOPPED_UP_GAMES.map((game) => game.id))(
  'a match of %s plays back to the same end after two erasures',
  async (game) => {
    const { kit } = await import(`../../../shared/games/${game}/kit.ts`)
    const { options, moves, states } = randomMatch(kit, 4, SEED, BUILT_IN_DECK.people.length)
    const { referee, running } = await openRoom()
    const players = ['North', 'East', 'South', 'West']
    const { matchId } = await referee.do('match.start', { game, players, options })
    await referee.play(...moves)

    await erase(referee, 'East')
    await erase(referee, 'West')
    const { state, names } = running.host.tables.find(matchId)
    expect(names).toEqual(['North', 'Erased player 1', 'South', 'Erased player 2'])
    expect(kit.game.result(state)).toEqual(kit.game.result(states.at(-1)))
    await referee.do('history.log', { matchId })
    expect(JSON.stringify(referee.received)).not.toMatch(/erased\d/)
  },
)

test('somebody in a match that is going on is not erased', async () => {
  const { referee } = await openRoom()
  await referee.start()
  await expect(erase(referee, 'East')).rejects.toThrow('East is playing Call Me')
})

test('a screen and a device that are called after somebody lose the name for good', async () => {
  const { referee, folder, running } = await openRoom()
  const [{ id: screenId }] = referee.screens
  const tablet = { id: 'lent', tokenHash: 'lent', role: 'staff', tableId: null, phoneId: null }
  running.host.store.devices.save({ ...tablet, name: 'Quentina’s tablet' })
  await referee.do('screen.rename', { screenId, name: 'Quentina’s TV' })
  await referee.do('player.add', { name: 'Quentina' })
  await erase(referee, 'Quentina')
  await referee.do('screen.show', { screenId, showing: { kind: 'automatic' } })
  expect(referee.screens[0].name).not.toMatch(/quentina/i)
  expect(filesHolding(folder, /quentina/i)).toEqual([])
})
