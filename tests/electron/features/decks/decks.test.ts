import { expect, test } from 'vitest'
import { PLAYERS } from '../../client'
import { openRoom } from '../../host/room'

async function roomWithDeck(size) {
  const room = await openRoom()
  const { referee } = room
  const { deckId } = await referee.do('deck.create', { name: 'Team', labels: ['Job', 'Pet'] })
  for (let number = 1; number <= size; number += 1) {
    await referee.do('card.save', { deckId, name: `Own ${number}`, facts: [`Job ${number}`, ''] })
  }
  return { room, referee, deckId, read: () => room.referee.do('deck.read', { deckId }) }
}

const namesOn = ({ people }, cards) => cards.map((card) => people[card].name)

test('a small deck is topped up, and its own people are dealt first', async () => {
  const { referee, deckId } = await roomWithDeck(4)
  await referee.do('match.start', { game: 'three-three', players: PLAYERS, deckId })
  const board = namesOn(referee, referee.match.view.table.board)
  expect(board.slice(0, 4).sort()).toEqual(['Own 1', 'Own 2', 'Own 3', 'Own 4'])
  expect(new Set(board).size).toBe(6)
  expect(referee.people[0].facts).toEqual([{ label: 'Job', text: 'Job 1' }])
})

test('editing or deleting a deck changes no match under way, even after a restart', async () => {
  const { room, referee, deckId, read } = await roomWithDeck(2)
  await referee.do('match.start', { game: 'three-three', players: PLAYERS, deckId })
  const { people } = referee
  const [{ id: cardId }] = (await read()).cards
  await referee.do('card.save', { deckId, cardId, name: 'Changed', facts: ['', 'Cat'] })
  await referee.do('deck.delete', { deckId })
  await room.restart()
  expect(room.referee.people).toEqual(people)
  expect(room.referee.decks).toEqual([])
})

test('facts follow their label when it is renamed or moved', async () => {
  const { referee, deckId, read } = await roomWithDeck(1)
  const labels = [
    { label: 'Town', from: null },
    { label: 'Work', from: 'Job' },
  ]
  await referee.do('deck.change', { deckId, labels })
  expect(await read()).toMatchObject({
    labels: ['Town', 'Work'],
    cards: [{ facts: ['', 'Job 1'] }],
  })
})
