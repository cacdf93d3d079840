import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { TOPPED_UP_GAMES } from '@shared/decks/deck-size'
import { randomMatch } from '../../../shared/games/people/random-match'
import { get, INTERRUPTING, PLAYERS } from '../../client'
import { execute, filesHolding } from '../../data-folder'
import { photoPattern } from '../../host/phones/own-cards'
import { upload } from '../../host/photos'
import { openRoom, SEED } from '../../host/room'

const HERS = /Quentina|Beekeeper|Axolotl/i
const adjust = (reason) => ({ type: 'adjust-score', seat: 0, points: 1, reason })

/** Quentina, with a photo, and Zebedee are in a match of 3:3. */
async function dealt() {
  const room = await openRoom()
  const { referee, running, world } = room
  const labels = ['Job', 'Town', 'Drink']
  const { deckId } = await referee.do('deck.create', { name: 'Team', labels })
  const portrait = await upload(running)
  const card = { deckId, name: 'Quentina Marsh', portrait, facts: ['Beekeeper', 'Hull', 'Tea'] }
  const { cardId } = await referee.do('card.save', card)
  await referee.do('card.save', { deckId, name: 'Zebedee', facts: ['Falconer', '', ''] })
  const deal = (from = deckId) =>
    referee.do('match.start', {
      game: 'three-three',
      players: PLAYERS,
      deckId: from,
      ...INTERRUPTING,
    })
  const backUp = () => running.host.store.backups.automatic('import', world.now())
  const photo = await photoPattern(room, portrait)
  return { room, referee, deckId, cardId, card, photo, deal, backUp, ...(await deal()) }
}

test('no byte of the data folder holds an erased card, in any version, and the scores stay', async () => {
  const { room, referee, deckId, cardId, card, photo, matchId, deal, backUp } = await dealt()
  await referee.play(adjust('Knew quentina'), adjust('The beekeeper!'), adjust('Knew Zebedee'))
  await referee.play({ type: 'end-match' })
  await backUp()
  await referee.do('card.save', { ...card, cardId, facts: ['Axolotl breeder', '', ''] })
  await deal()
  await referee.play({ type: 'end-match' })
  await backUp()
  const history = await referee.history()
  expect(filesHolding(room.folder, photo).length).toBeGreaterThan(2)
  expect(await referee.do('cards.traces', { deckId, cardId })).toMatchObject({ matches: 2 })

  expect(await referee.do('cards.erase', { deckId, cardId })).toEqual({ untouched: [] })
  expect([HERS, photo].flatMap((pattern) => filesHolding(room.folder, pattern))).toEqual([])
  await room.restart()
  expect(await room.referee.history()).toEqual(history)
  const { people, log } = await room.referee.do('history.log', { matchId })
  expect(people.slice(0, 2).map(({ name }) => name)).toEqual(['Erased card', 'Zebedee'])
  expect(log.flatMap(({ reason }) => reason ?? [])).toEqual([
    '[erased]',
    '[erased]',
    'Knew Zebedee',
  ])
  const outline = await get(room.running.screenUrl, `/api/portraits/${people[0].portrait}.svg`)
  expect(outline.status).toBe(200)
})

test('a deck is not erased under a match, and then goes with the cards that it once had', async () => {
  const { room, referee, deckId, cardId, photo, backUp } = await dealt()
  await referee.do('settings.change', { settings: { deckId } })
  await backUp()
  await referee.do('card.delete', { deckId, cardId })
  await expect(referee.do('cards.erase', { deckId })).rejects.toThrow('3:3 is being played')
  await referee.play({ type: 'end-match' })
  await referee.do('cards.erase', { deckId })
  const patterns = [HERS, photo, /Zebedee|Falconer/]
  expect(patterns.flatMap((pattern) => filesHolding(room.folder, pattern))).toEqual([])
  expect(referee).toMatchObject({ decks: [], screen: { settings: { deckId: null } } })
})

test('a card goes from the copies of its deck, renamed or deleted, but a namesake stays', async () => {
  const { room, referee, deckId, cardId, card, photo, deal } = await dealt()
  const gone = await referee.do('deck.copy', { deckId, name: 'Gone' })
  const kept = await referee.do('deck.copy', { deckId, name: 'Kept' })
  await deal(gone.deckId)
  await referee.do('deck.delete', gone)
  const [copy] = (await referee.do('deck.read', kept)).cards
  await referee.do('card.save', { ...card, ...kept, cardId: copy.id, name: 'Queenie' })
  await referee.do('card.save', { ...kept, name: card.name, facts: ['Pilot', '', ''] })
  expect(await referee.do('cards.traces', { deckId, cardId })).toMatchObject({
    reached: [{ deck: 'Kept', names: ['Queenie'] }],
    copies: [{ deck: 'Kept', names: ['Quentina Marsh'] }],
  })

  await referee.do('cards.erase', { deckId, cardId })
  const patterns = [/Beekeeper|Queenie/, photo]
  expect(patterns.flatMap((pattern) => filesHolding(room.folder, pattern))).toEqual([])
  const { cards } = await referee.do('deck.read', kept)
  expect(cards.map(({ facts }) => facts[0])).toEqual(['Falconer', 'Pilot'])
})

test('erasing a duplicate leaves its twin, and erasing a whole deck leaves its copy', async () => {
  const { referee, deckId, card } = await dealt()
  await referee.play({ type: 'end-match' })
  await referee.do('cards.erase', { deckId, ...(await referee.do('card.save', card)) })
  await referee.do('deck.copy', { deckId, name: 'Kept' })
  await referee.do('cards.erase', { deckId })
  expect(referee.decks).toMatchObject([{ name: 'Kept', cards: 2 }])
})

test('a card that is picked goes with its player, from every file', async () => {
  const { room, referee, cardId, photo, backUp } = await dealt()
  await referee.do('player.add', { name: 'Quentina Marsh' })
  await backUp()
  await referee.do('player.erase', { playerId: referee.idOf('Quentina Marsh'), cardIds: [cardId] })
  expect([HERS, photo].flatMap((pattern) => filesHolding(room.folder, pattern))).toEqual([])
})

test('a file among the backups that cannot be rewritten is named', async () => {
  const { room, referee, deckId, cardId, backUp } = await dealt()
  await backUp()
  writeFileSync(join(room.folder, 'backups', 'mine.db'), 'Quentina')
  expect(await referee.do('cards.erase', { deckId, cardId })).toEqual({ untouched: ['mine.db'] })
})

test.each(TOPPED_UP_GAMES.map((game) => game.id))(
  'a match of %s plays back to the same end with every card erased',
  async (game) => {
    const { kit } = await import(`../../../shared/games/${game}/kit.ts`)
    const { options, moves, states } = randomMatch(kit, 4, SEED, BUILT_IN_DECK.people.length)
    const { referee, running, folder } = await openRoom()
    const players = ['North', 'East', 'South', 'West']
    const { matchId } = await referee.do('match.start', { game, players, options })
    await referee.play(...moves)
    // The moves were made for the built-in deck's deal, so its cards are passed off as a deck's.
    const { deckId } = await referee.do('deck.create', { name: 'Team', labels: [] })
    execute(folder, `UPDATE card_versions SET deck_id = '${deckId}', card_id = id`)

    await referee.do('cards.erase', { deckId })
    const { state, people } = running.host.tables.find(matchId)
    expect(new Set(people.map(({ name }) => name))).toEqual(new Set(['Erased card']))
    expect(kit.game.result(state)).toEqual(kit.game.result(states.at(-1)))
  },
)

test('a clue stays legal when an erasure puts that word on a card', async () => {
  const { referee, deckId, cardId } = await dealt()
  const players = [...PLAYERS, 'West']
  await referee.freeTable()
  const { matchId } = await referee.do('match.start', { game: 'codemaster', players, deckId })
  await referee.play({ type: 'confirm-teams' }, { type: 'choose-spy', card: 1 })
  await referee.play({ type: 'give-clue', word: 'card' }, { type: 'end-match' })
  await referee.do('cards.erase', { deckId, cardId })
  const { log } = await referee.do('history.log', { matchId })
  expect(log).toContainEqual(expect.objectContaining({ word: 'card' }))
})
