import { expect, test, vi } from 'vitest'
import { TIDY_AFTER_MS } from '../../../../electron/features/erasure/erasures'
import { PLAYERS } from '../../client'
import { filesHolding } from '../../data-folder'
import { askingRoom, cardsOn, PHOTO, photoPattern } from '../../host/phones/own-cards'

const FACTS = /Beekeeper|Axolotl/

/** Quentina's card has been approved and dealt, and is in a backup. */
async function dealt() {
  const room = await askingRoom()
  const { referee, deckId } = room
  await room.post(room.guests[0], { photo: PHOTO })
  await room.decide('approve')
  const [{ id: cardId, portrait }] = await room.cards()
  await referee.do('match.start', { game: 'three-three', players: PLAYERS, deckId })
  await room.running.host.store.backups.automatic('import', room.world.now())
  const photo = await photoPattern(room, portrait)
  const holders = () => [FACTS, photo].map((pattern) => filesHolding(room.folder, pattern).length)
  expect(Math.min(...holders())).toBeGreaterThan(1)
  const withdraw = () => room.guests[0].do('withdrawCard', { cardId })
  return { room, referee, cardId, holders, withdraw }
}

async function tidied(room) {
  await room.pass(TIDY_AFTER_MS)
  await vi.waitFor(() => expect(room.referee.job).toBe(null), { timeout: 20_000 })
}

test('in a match under way a withdrawn card gives way to a spare, which no undo takes back', async () => {
  const { room, referee, withdraw } = await dealt()
  await referee.play({ type: 'adjust-score', seat: 0, points: 2, reason: 'Good point' })
  const { view, revision, timer } = referee.match
  expect(view.onShow).toContain(0)

  expect(await withdraw()).toEqual({ elsewhere: false })
  expect((await referee.caughtUp()).match).toMatchObject({ view, revision, timer })
  const { people } = await room.screen.caughtUp()
  expect(people[0].facts.length).toBeGreaterThan(0)
  expect(new Set(people.map(({ name }) => name)).size).toBe(people.length)
  expect(JSON.stringify([people, (await room.guests[1].caughtUp()).faces])).not.toMatch(FACTS)
  expect(await room.cards()).toEqual([])
  await referee.undo()
  expect((await room.restart()).referee.people).toEqual(people)
})

test('the files are rewritten once play pauses, even after a restart', async () => {
  const { room, holders, withdraw } = await dealt()
  await withdraw()
  await tidied(room)
  expect(filesHolding(room.folder, FACTS)).toContainEqual(expect.stringMatching(/_import\.db$/))
  await tidied(await room.restart())
  expect(holders()).toEqual([0, 0])
})

test('a guest can still withdraw from past matches once the deck has been deleted', async () => {
  const { room, referee, holders, withdraw } = await dealt()
  await referee.play({ type: 'end-match' })
  await referee.do('deck.delete', { deckId: room.deckId })
  expect(await cardsOn(room.guests[0])).toMatchObject([{ status: 'removed', deckName: null }])
  await withdraw()
  await tidied(room)
  expect(holders()).toEqual([0, 0])
  expect(referee.people[0]).toEqual({ name: 'Erased card', portrait: 'erased', facts: [] })
})

test('a copy of the deck loses the card too, and both are told of one that only has the name', async () => {
  const { room, referee, holders, withdraw } = await dealt()
  const copy = await referee.do('deck.copy', { deckId: room.deckId })
  await referee.do('card.save', { ...copy, name: 'Quentina', facts: ['Pilot', ''] })
  expect(await withdraw()).toEqual({ elsewhere: true })
  await referee.caughtUp()
  expect(room.guestCards().news.text).toMatch('delete Quentina in Team (2)')
  await tidied(await room.restart())
  expect(holders()).toEqual([0, 0])
})

test('erasing a player erases their card, and the change that was waiting', async () => {
  const { room, referee, holders } = await dealt()
  await room.post(room.guests[0], { facts: ['Beekeeper', 'Two Axolotls'] })
  await referee.do('player.erase', { playerId: referee.idOf('Quentina') })
  expect(holders()).toEqual([0, 0])
  expect(filesHolding(room.folder, /Quentina/)).toEqual([])
  expect(JSON.stringify([referee.people, room.guestCards()])).not.toMatch(FACTS)
})
