import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TOPPED_UP_GAMES } from '@shared/decks/deck-size'
import { replayFile } from '../../../../electron/files/match-files'
import { INTERRUPTING } from '../../client'
import { callRoute } from '../../host/photos'
import { openRoom } from '../../host/room'

const PLAYERS = ['Amara', 'Ben', 'Chen', 'Dita']

async function roomWith(size, deck = {}) {
  let seed = 0
  const { referee, world, running, folder } = await openRoom()
  world.newSeed = () => (seed += 1)
  const { deckId } = await referee.do('deck.create', { name: 'Team', labels: ['Job'], ...deck })
  for (let number = 0; number < size; number += 1) {
    await referee.do('card.save', { deckId, name: `Ana${number} Silva-Reis`, facts: ['Cook'] })
  }
  await referee.do('settings.change', { settings: { deckId } })
  const start = (game, fields) =>
    referee.do('match.start', { game, players: PLAYERS, ...INTERRUPTING, ...fields })
  const ownAmong = (cards) => cards.filter((card) => referee.people[card].name.includes('Silva-'))
  return { referee, running, folder, deckId, start, ownAmong }
}

test.each(['three-three', 'secret-friend', 'luncheon', 'codemaster'])(
  'all of a small deck is on the opening board of %s',
  async (game) => {
    const { referee, start, ownAmong } = await roomWith(5)
    await start(game)
    expect(ownAmong(referee.match.view.table.board)).toHaveLength(5)
  },
)

test.each(['bachelor', 'dream', 'domino', 'chainlink'])(
  'a small deck is shared evenly between the hands of %s',
  async (game) => {
    const { referee, start, ownAmong } = await roomWith(PLAYERS.length + 2)
    const { matchId } = await start(game)
    const counts = []
    for (const seat of PLAYERS.keys()) {
      const { secret } = await referee.do('match.secret', { matchId, question: { seat } })
      const hand = secret?.hand ?? secret ?? referee.match.view.table.hands[seat]
      counts.push(ownAmong(hand).length)
    }
    expect(counts.sort()).toEqual([1, 1, 2, 2])
  },
)

test('no view of any people game holds the order of the deal', async () => {
  const { referee, start } = await roomWith(5)
  for (const { id } of TOPPED_UP_GAMES) {
    await start(id)
    await referee.play({ type: 'end-match' })
    expect(JSON.stringify(referee.match)).not.toContain('"order"')
  }
})

test.each([
  ['bachelor', 'friendship'],
  ['luncheon', 'fitsWording'],
])('real people play %s with %s, unless the host says otherwise', async (game, option) => {
  const { referee, deckId, start } = await roomWith(1)
  const wordingWith = async (fields) => {
    await start(game, fields)
    return referee.match.view.options[option]
  }
  expect(await wordingWith({})).toBe(true)
  expect(await wordingWith({ options: { [option]: false } })).toBe(false)
  expect(await wordingWith({ deckId: null })).toBe(false)
  await referee.do('deck.change', { deckId, realPeople: false })
  expect(await wordingWith({})).toBe(false)
})

test('Bachelor in friendship wording is New in Town in the history and on the big screen', async () => {
  const { referee, start } = await roomWith(1)
  const { matchId } = await start('bachelor')
  await referee.play({ type: 'adjust-score', seat: 0, points: 1, reason: 'Charm' })
  await referee.play({ type: 'end-match' })
  const named = { game: 'bachelor', playedAs: 'New in Town' }
  expect(await referee.do('history.match', { matchId })).toMatchObject(named)
  expect((await referee.do('result.page', {})).results).toMatchObject([named])
  await expect.poll(() => referee.summary?.results).toMatchObject([{ title: 'New in Town' }])
})

test('a running order calls Bachelor New in Town while a deck of real people is in play', async () => {
  const { referee, deckId } = await roomWith(1)
  for (const options of [{}, { friendship: false }]) {
    await referee.do('order.add', { step: { kind: 'game', game: 'bachelor', options } })
  }
  const titles = () => referee.order.slots.map(({ title }) => title)
  expect(titles()).toEqual(['New in Town', 'Bachelor'])
  await referee.do('settings.change', { settings: { deckId: null } })
  expect(titles()).toEqual(['Bachelor', 'Bachelor'])
  await referee.do('settings.change', { settings: { deckId } })
  expect(titles()).toEqual(['New in Town', 'Bachelor'])
  await referee.do('deck.change', { deckId, realPeople: false })
  expect(titles()).toEqual(['Bachelor', 'Bachelor'])
})

test('playing again reshuffles the same deck, though another is now in play', async () => {
  const { referee, start, ownAmong } = await roomWith(12)
  const { matchId } = await start('secret-friend')
  const { board } = referee.match.view.table
  await referee.do('settings.change', { settings: { deckId: null } })
  await start('secret-friend', { deckOf: matchId })
  expect(ownAmong(referee.match.view.table.board)).toHaveLength(12)
  expect(referee.match.view.table.board).not.toEqual(board)
})

test('an empty deck, or one that is no longer there, deals the built-in people', async () => {
  const { referee, start } = await roomWith(0)
  await start('dream')
  const builtIn = referee.people.length
  expect(builtIn).toBeGreaterThan(100)
  await referee.do('settings.change', { settings: { deckId: 'gone' } })
  await start('dream')
  expect(referee.people).toHaveLength(builtIn)
})

test('a match with one’s own people replays from its file, which holds none of them', async () => {
  const { referee, running, folder, start } = await roomWith(6)
  const { matchId } = await start('bachelor', { options: { firstPlayer: 0 } })
  const [card] = referee.match.view.table.hands[0]
  await referee.play({ type: 'introduce', card }, { type: 'end-match' })
  const file = await (await callRoute(running, `/api/matches/${matchId}/file`)).text()
  writeFileSync(join(folder, 'match.json'), file)
  expect(replayFile(join(folder, 'match.json'))).toMatchObject({ finished: true })
  expect(file).not.toContain('Silva')
})
