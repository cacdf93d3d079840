import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { GAMES } from '@shared/games/registry'
import { randomMatch } from '../../../shared/games/people/random-match'
import { DEAL, get, PLAYERS, START_ROUND } from '../../client'
import { roomWithPhones } from '../../host/phones/guests'
import { KITS, playersOf, startMatch } from '../../host/phones/kits'
import { openRoom } from '../../host/room'
import { refused, tabletAt, tryMove } from './tablet'

const CLOSED_HANDS = { domino: { closedHands: true }, chainlink: { openHands: false } }

/** The moves that set or give away a seat's secret, of those that a match is sure to start with. */
const ON_THE_PHONE = {
  'three-three': [],
  'secret-friend': ['pick'],
  bachelor: [],
  luncheon: ['lock-in'],
  codemaster: ['choose-spy'],
  dream: ['play-card'],
  domino: ['lay'],
  chainlink: ['claim'],
}
const ALSO_ON_THE_PHONE = { luncheon: ['correct'], dream: ['vote'] }

test.each(KITS.map((kit) => [kit.game.id, kit]))(
  'in %s a tablet sees what a screen does, and handles no secret of a seat with a phone',
  async (id, kit) => {
    const options = (...args) => ({ ...kit.options(...args), ...CLOSED_HANDS[id] })
    const match = randomMatch({ ...kit, options }, 4, 7, BUILT_IN_DECK.people.length)
    const room = await roomWithPhones(playersOf(match))
    const tablet = await tabletAt(room, 1)
    await startMatch(room, kit.game, match)
    // Every phone is asleep.
    for (const phone of room.guests) phone.socket.close()
    await Promise.all(room.guests.map(({ closed }) => closed))
    await tablet.caughtUp()

    const kept = new Set()
    for (const move of match.moves.slice(0, 16)) {
      const answer = await tryMove(tablet, move)
      if (answer.type === 'refusal') {
        expect(answer).toMatchObject(refused('on-their-phone'))
        kept.add(move.type)
        await (await room.referee.caughtUp()).play(move)
      }
      await Promise.all([tablet.caughtUp(), room.screen.caughtUp()])
      expect({ ...tablet.match, log: [] }).toEqual(room.screen.match)
      expect(tablet.people).toEqual(room.screen.people)
    }
    for (const type of ALSO_ON_THE_PHONE[id] ?? []) kept.delete(type)
    expect([...kept]).toEqual(ON_THE_PHONE[id])

    const ask = () => tablet.send('match.secret', { ...tablet.target, question: { seat: 0 } })
    expect(await ask()).toMatchObject(refused('on-their-phone'))
    const { id: phoneId } = room.referee.phones.phones.find(({ name }) => name === 'Player 0')
    await room.referee.do('phones.remove', { phoneId })
    const { state } = room.running.host.tables.at(1).match
    expect((await ask()).reply).toEqual({ secret: kit.game.secret(state, { seat: 0 }) })
    expect(tablet.tablet.privateSeats).toEqual([1, 2, 3])
  },
)

test('a refusal does not tell a tablet whose card is whose in Dream', async () => {
  const room = await roomWithPhones(['North'])
  const tablet = await tabletAt(room, 1)
  await tablet.do('match.start', { game: 'dream', players: PLAYERS })
  for (const type of ['play-card', 'vote']) {
    const answer = await tryMove(tablet, { type, seat: 0, card: 3 })
    expect(answer).toMatchObject(refused('on-their-phone'))
  }
})

test('once the Game Names are hidden a tablet is told none, and cannot look one up', async () => {
  const names = ['Quince', 'Kumquat', 'Medlar']
  const room = await openRoom()
  const tablet = await tabletAt(room, 1)
  const matchId = await room.referee.start({ decks: [['cube', 'safe', 'cube', 'key']] })
  await room.referee.play({ ...START_ROUND, names }, { type: 'hide-names' })
  await tablet.caughtUp()
  tablet.received = []

  await tablet.play(DEAL, DEAL, DEAL)
  expect(tablet.phase.challenge).not.toBeNull()
  expect({ ...tablet.match, log: [] }).toEqual((await room.screen.caughtUp()).match)
  for (const question of [{ nameOf: 0 }, { seat: 0 }, { seat: 0, nameOf: 0 }]) {
    expect((await tablet.send('match.secret', { matchId, question })).type).toBe('refusal')
  }
  expect(JSON.stringify(tablet.received)).not.toMatch(new RegExp([...names, '"decks"'].join('|')))

  const asTablet = { Authorization: `Bearer ${tablet.token}` }
  const file = await get(room.running.refereeUrl, `/api/matches/${matchId}/file`, asTablet)
  expect([401, 403]).toContain(file.status)
})

test('a tablet cannot fix the deal of any game, choose a deck, or seed the lists of names', async () => {
  const room = await openRoom()
  const tablet = await tabletAt(room, 1)
  const players = [...PLAYERS, 'West']
  for (const { id: game, deck } of GAMES.filter(({ quiz }) => !quiz)) {
    const options = deck ? { order: [0, 1] } : { decks: [['cube']] }
    expect(await tablet.send('match.start', { game, players, options })).toMatchObject(refused())
  }
  const ownDeck = { game: 'dream', players, deckId: null }
  expect(await tablet.send('match.start', ownDeck)).toMatchObject(refused())

  await tablet.start({ decks: [] })
  room.world.newSeed = () => 99
  await tablet.play({ ...START_ROUND, names: ['Fig', 'Kiwi', 'Lime'], quiet: true, listSeed: 1 })
  const [{ entry }] = room.running.host.store.moves.of(tablet.match.id)
  expect(entry.move.listSeed).toBe(99)
})

test('the id of an earlier command gets a tablet no Game Name', async () => {
  const room = await openRoom()
  const tablet = await tabletAt(room, 1)
  const { matchId } = await tablet.do('match.start', { game: 'call-me', players: PLAYERS }, 'start')
  await tablet.play({ ...START_ROUND, names: ['Quince', 'Kumquat', 'Medlar'] })
  await tablet.do('match.move', { ...tablet.target, move: { type: 'hide-names' } }, 'move')
  for (const id of ['start', 'move']) {
    const answer = await tablet.send('match.secret', { matchId, question: { nameOf: 0 } }, id)
    expect(answer).toMatchObject(refused())
  }
})
