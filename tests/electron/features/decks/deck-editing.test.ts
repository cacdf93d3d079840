import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '../../../../shared/decks/deck'
import { openRoom } from '../../host/room'

const TEAM = { name: 'Team', labels: ['Job', 'Pet'] }
const ADA = { name: 'Ada', facts: ['Nurse', 'Cat'] }

async function roomWithAda() {
  const room = await openRoom()
  const { deckId } = await room.referee.do('deck.create', TEAM)
  const { cardId } = await room.referee.do('card.save', { deckId, ...ADA })
  const read = (id = deckId) => room.referee.do('deck.read', { deckId: id })
  return { room, referee: room.referee, deckId, cardId, read }
}

const labelled = (...pairs) => ({ labels: pairs.map(([label, from]) => ({ label, from })) })

test.each([
  ['a deck with no name', 'deck.create', { ...TEAM, name: ' ' }, /name cannot be empty/],
  [
    'a second deck of one name',
    'deck.create',
    { ...TEAM, name: 'TEAM' },
    /already a deck called Team/,
  ],
  ['a copy under a taken name', 'deck.copy', { name: 'team' }, /already a deck called Team/],
  ['nine labels', 'deck.create', { name: 'Big', labels: [...'abcdefghi'] }, /room for 8 facts/],
  ['a label twice', 'deck.change', labelled(['Job', 'Job'], ['job', 'Pet']), /labelled “job”/],
  ['a long label', 'deck.change', labelled(['x'.repeat(25), 'Job']), /at most 24 characters/],
  ['renaming a label that has gone', 'deck.change', labelled(['Work', 'Trade']), /have changed/],
  ['a card with no name', 'card.save', { ...ADA, name: '' }, /name on a card cannot be empty/],
  ['a long fact', 'card.save', { ...ADA, facts: ['x'.repeat(61), ''] }, /at most 60 characters/],
  ['a fact of two lines', 'card.save', { ...ADA, facts: ['a\nb', ''] }, /one line/],
  ['too few facts', 'card.save', { ...ADA, facts: ['Nurse'] }, /have changed/],
  ['facts under moved labels', 'card.save', { ...ADA, labels: ['Pet', 'Job'] }, /have changed/],
  ['a portrait that is none', 'card.save', { ...ADA, portrait: 'photo-gone' }, /Choose it again/],
  ['editing a deleted card', 'card.save', { ...ADA, cardId: 'gone' }, /no longer in Team/],
  ['deleting a deleted card', 'card.delete', { cardId: 'gone' }, /no longer in Team/],
  ['a card for a deleted deck', 'card.save', { ...ADA, deckId: 'gone' }, /has been deleted/],
  ['copying a deleted deck', 'deck.copy', { deckId: 'gone' }, /has been deleted/],
])('%s is refused, and nothing changes', async (_, type, fields, message) => {
  const { referee, deckId, read } = await roomWithAda()
  const before = await read()
  expect((await referee.send(type, { deckId, ...fields })).message).toMatch(message)
  expect(await read()).toEqual(before)
  expect(referee.decks).toHaveLength(1)
})

test('a command sent again, even after a restart, makes no second deck or card', async () => {
  const { room, deckId } = await roomWithAda()
  const sendAll = async () => [
    await room.referee.do('deck.create', { ...TEAM, name: 'Class' }, 'create'),
    await room.referee.do('deck.copy', { deckId }, 'copy'),
    await room.referee.do('card.save', { deckId, ...ADA, name: 'Bo' }, 'add'),
  ]
  const replies = await sendAll()
  expect(await sendAll()).toEqual(replies)
  await room.restart()
  expect(await sendAll()).toEqual(replies)
  expect(room.referee.decks.map(({ name, cards }) => [name, cards])).toEqual([
    ['Class', 0],
    ['Team', 2],
    ['Team (2)', 1],
  ])
})

test('a new card that is saved as it is typed is one card', async () => {
  const { referee, deckId, read } = await roomWithAda()
  await referee.do('card.save', { deckId, newId: 'bo', name: 'Bo', facts: ['', ''] })
  await referee.do('card.save', { deckId, newId: 'bo', name: 'Bo', facts: ['Vet', ''] })
  expect((await read()).cards).toMatchObject([ADA, { id: 'bo', facts: ['Vet', ''] }])
})

test('a new card cannot take the place of one in another deck', async () => {
  const { referee, cardId, read } = await roomWithAda()
  const { deckId } = await referee.do('deck.create', { ...TEAM, name: 'Class' })
  const answer = await referee.send('card.save', { deckId, newId: cardId, ...ADA, name: 'Bo' })
  expect(answer.code).toBe('no-such-card')
  expect((await read()).cards).toMatchObject([ADA])
})

test('a copy has cards of its own', async () => {
  const { referee, deckId, read } = await roomWithAda()
  const copy = await read((await referee.do('deck.copy', { deckId })).deckId)
  expect(copy).toMatchObject({ labels: TEAM.labels, realPeople: true, cards: [ADA] })
  await referee.do('card.delete', { deckId: copy.id, cardId: copy.cards[0].id })
  expect((await read()).cards).toMatchObject([ADA])
})

test('a copy of the built-in deck is of invented people, and grows to 500 cards', async () => {
  const { referee, read } = await roomWithAda()
  const { deckId } = await referee.do('deck.copy', { deckId: null })
  const { cards, labels, realPeople } = await read(deckId)
  expect(realPeople).toBe(false)
  expect(cards.map(({ name }) => name)).toEqual(BUILT_IN_DECK.people.map(({ name }) => name))

  const extra = { deckId, name: 'Extra', facts: labels.map(() => '') }
  for (let size = cards.length; size < 500; size += 1) await referee.do('card.save', extra)
  expect((await referee.send('card.save', extra)).code).toBe('deck-full')
  await referee.do('card.save', { ...extra, cardId: cards[0].id })
}, 30_000)

test('deleting the deck in play goes back to the built-in one', async () => {
  const { referee, deckId } = await roomWithAda()
  await referee.do('settings.change', { settings: { deckId } })
  await referee.do('deck.delete', { deckId })
  expect(referee.screen.settings.deckId).toBeNull()
})
