import { expect, test } from 'vitest'
import { checkIn } from '../../host/league-night'
import { knock, roomWithPhones } from '../../host/phones/guests'

async function roomWithDeck(names, realPeople = true) {
  const room = await roomWithPhones()
  const { referee } = room
  const { deckId } = await referee.do('deck.create', { name: 'Team', labels: ['Job'], realPeople })
  for (const name of names) await referee.do('card.save', { deckId, name, facts: ['Falconer'] })
  const phone = await knock(room)
  return Object.assign(room, {
    deckId,
    putInPlay: () => referee.do('settings.change', { settings: { deckId } }),
    offered: async (name) => (await phone.do('alike', { name })).names,
  })
}

test('a guest is offered the fuller names on the deck in play and among the players', async () => {
  const room = await roomWithDeck(['Ana Silva', 'Anabel Roy', 'Bo'])
  await room.putInPlay()
  await checkIn(room, ['Ana Souza', 'Ana Silva'])
  await room.referee.do('player.add', { name: 'Ana Lima' })
  expect(await room.offered('ana')).toEqual(['Ana Silva', 'Ana Souza', 'Ana Lima'])
  expect(await room.offered('Bo Berg')).toEqual(['Bo'])
  expect(await room.offered('Ana Silva')).toEqual([])
})

test('a name that is known in full is asked only about longer ones', async () => {
  const room = await roomWithDeck(['Ana Silva'])
  await room.putInPlay()
  await checkIn(room, ['Ana'])
  expect([await room.offered('Ana'), await room.offered('Ana Silva')]).toEqual([['Ana Silva'], []])
})

test('a name that means somebody by a nickname or a merge is asked about, and is taken', async () => {
  const room = await roomWithPhones()
  const { referee } = room
  await checkIn(room, ['Jon', 'John', 'Ana Silva'])
  await referee.do('player.add', { name: 'Sam', nickname: 'tall' })
  await referee.do('player.merge', { playerId: referee.idOf('Jon'), intoId: referee.idOf('John') })
  const phone = await knock(room)
  expect(await phone.do('alike', { name: 'Jon' })).toEqual({ names: ['John'], taken: true })
  expect(await phone.do('alike', { name: 'Sam' })).toEqual({ names: ['Sam (tall)'], taken: true })
  expect(await phone.do('alike', { name: 'Ana' })).toEqual({ names: ['Ana Silva'], taken: false })
})

test('a deck gives no name until it is in play or asks for cards, and none for a few letters', async () => {
  const room = await roomWithDeck(['Ana Silva'])
  expect(await room.offered('Ana')).toEqual([])
  await room.referee.do('guestCard.ask', { deckId: room.deckId })
  expect(await room.offered('Ana')).toEqual(['Ana Silva'])
  for (const text of ['A', 'An', 'A S', '%']) expect(await room.offered(text)).toEqual([])
})

test('nobody is asked whether they are a made-up or an archived person', async () => {
  const room = await roomWithDeck(['Ana Karenina'], false)
  await room.putInPlay()
  await checkIn(room, ['Ana Lima'])
  await room.referee.do('player.archive', {
    playerId: room.referee.idOf('Ana Lima'),
    archived: true,
  })
  expect(await room.offered('Ana')).toEqual([])
})

test('eight names are offered at most, and none by a locked door', async () => {
  const room = await roomWithDeck(Array.from({ length: 9 }, (_, number) => `Ana ${number}`))
  await room.putInPlay()
  expect(await room.offered('Ana')).toHaveLength(8)
  await room.referee.do('phones.admission', { mode: 'locked' })
  expect(await room.offered('Ana')).toEqual([])
})
