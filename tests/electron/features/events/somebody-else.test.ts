import { expect, test } from 'vitest'
import { seedRandom } from '@shared/base/random'
import { randomPortrait } from '@shared/decks/portrait'
import { PLAYERS } from '../../client'
import { filesHolding } from '../../data-folder'
import { askingRoom } from '../../host/phones/own-cards'
import { upload } from '../../host/photos'
import { addDeck as addDeckWith, backUp, cafe, start } from '../../host/private-events/events'

/** The test room's seed never changes, so it would give every card the same picture. */
const random = seedRandom(7)
const addDeck = (room, name, card, portrait = randomPortrait(random)) =>
  addDeckWith(room, name, card, portrait)

const cardsIn = async ({ referee }, deckId) => (await referee.do('deck.read', { deckId })).cards
const namesIn = async (room, deckId) => (await cardsIn(room, deckId)).map(({ name }) => name)

async function eraseFirstCard(room, deckId) {
  const [{ id: cardId }] = await cardsIn(room, deckId)
  await room.referee.do('cards.erase', { deckId, cardId })
}

test('a player’s erasure takes a card in their name only once it is picked', async () => {
  const room = await cafe()
  const { referee } = room
  const decks = []
  for (const name of ['Clients', 'Regulars']) decks.push(await addDeck(room, name, 'Sam'))
  await addDeck(room, 'Staff', 'Regular')
  await referee.do('player.erase', { playerId: referee.idOf('Regular') })
  const playerId = referee.idOf('Sam')
  expect(referee.decks.map(({ cards }) => cards)).toEqual([1, 1, 1])

  const { cards } = await referee.do('player.traces', { playerId })
  const { cardId } = cards.find(({ deck }) => deck === 'Regulars')
  await referee.do('player.erase', { playerId, cardIds: [cardId] })
  expect(referee.decks.map(({ cards }) => cards)).toEqual([1, 0, 1])
})

test('erasing a staff phone’s player leaves the card of an event’s guest who has their name', async () => {
  const room = await askingRoom()
  const { referee } = room
  await referee.do('devices.make-staff', { phoneId: referee.phones.phones[0].id })
  const eventId = await start(room)
  const deckId = await addDeck(room, 'Wedding guests', 'Quentina')
  await referee.do('event.end')
  await referee.do('player.erase', { playerId: referee.idOf('Quentina') })
  await referee.do('event.reopen', { eventId })
  expect(await namesIn(room, deckId)).toEqual(['Quentina'])
})

test('two Sams who are both bakers are two people, at the café and in an event', async () => {
  const room = await cafe()
  const [erased, other] = [await addDeck(room, 'A', 'Sam'), await addDeck(room, 'B', 'Sam')]
  const eventId = await start(room)
  const guests = await addDeck(room, 'Guests', 'Sam')
  await room.referee.do('event.end')
  await eraseFirstCard(room, erased)
  expect(await namesIn(room, other)).toEqual(['Sam'])
  await room.referee.do('event.reopen', { eventId })
  expect([await namesIn(room, erased), await namesIn(room, guests)]).toEqual([[], ['Sam']])
})

test('so are two bakers with their firm’s logo for a photo', async () => {
  const room = await cafe()
  const portrait = await upload(room.running)
  const deckId = await addDeck(room, 'Team', 'Ana', portrait)
  await room.referee.do('card.save', { deckId, name: 'Ben', facts: ['Baker'], portrait })
  const copy = await room.referee.do('deck.copy', { deckId })
  await eraseFirstCard(room, deckId)
  expect(await namesIn(room, copy.deckId)).toEqual(['Ben'])
})

test.each([
  ['Pilot', 'Sam'],
  ['Baker', 'Erased card'],
])('once Sam the baker is erased, a deleted deck’s Sam the %s is %s', async (job, expected) => {
  const room = await cafe()
  const { referee } = room
  const { deckId } = await referee.do('deck.create', { name: 'Last year', labels: ['Job'] })
  await referee.do('card.save', { deckId, name: 'Sam', facts: [job] })
  const match = await referee.do('match.start', { game: 'three-three', players: PLAYERS, deckId })
  await referee.play({ type: 'end-match' })
  await referee.do('deck.delete', { deckId })
  await eraseFirstCard(room, await addDeck(room, 'This year', 'Sam'))
  const { people } = await referee.do('history.log', { matchId: match.matchId })
  expect(people[0].name).toBe(expected)
})

test.each(['the deck', 'another event, with the deck'])(
  'erasing %s leaves the guests whom an event added to its own copy',
  async (what) => {
    const room = await cafe()
    const { referee } = room
    const deckId = await addDeck(room, 'Guests', 'Quentina')
    const eventId = await start(room)
    await referee.do('card.save', { deckId, name: 'Zebedee', facts: ['Falconer'] })
    await backUp(room)
    await referee.do('event.end')
    if (what === 'the deck') await referee.do('cards.erase', { deckId })
    else await referee.do('event.erase', { eventId: await start(room, 'Party'), deckIds: [deckId] })
    expect(filesHolding(room.folder, /Quentina/)).toEqual([])
    expect(filesHolding(room.folder, /Zebedee/)).toHaveLength(2)
    await referee.do('event.reopen', { eventId })
    expect(await namesIn(room, deckId)).toEqual(['Zebedee'])
  },
)

test('erasing a deck in an event leaves whoever the café has added to it since', async () => {
  const room = await cafe()
  const { referee } = room
  const deckId = await addDeck(room, 'Regulars', 'Quentina')
  const eventId = await start(room)
  await referee.do('event.end')
  await referee.do('card.save', { deckId, name: 'Zebedee', facts: ['Falconer'] })
  await referee.do('event.reopen', { eventId })
  await referee.do('cards.erase', { deckId })
  await referee.do('event.end')
  expect(await namesIn(room, deckId)).toEqual(['Zebedee'])
})
