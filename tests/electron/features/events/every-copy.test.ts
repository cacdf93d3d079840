import { expect, test, vi } from 'vitest'
import { TIDY_AFTER_MS } from '../../../../electron/features/erasure/erasures'
import { damage } from '../../backups'
import { PLAYERS } from '../../client'
import { databaseIn, filesHolding } from '../../data-folder'
import { namesIn, upload as uploadFile } from '../../files/imports/importing'
import { rejoin } from '../../host/phones/guests'
import { askingRoom, PHOTO, photoPattern } from '../../host/phones/own-cards'
import { historyAt } from '../../host/history'
import { addDeck, backUp, cafe, folderOf, start } from '../../host/private-events/events'

const FACTS = /Beekeeper|Axolotl/

async function playAndBackUp(room, deckId) {
  await room.referee.do('match.start', { game: 'three-three', players: PLAYERS, deckId })
  await room.referee.play({ type: 'end-match' })
  await backUp(room)
}

/** Quentina's card, from her phone, has been dealt and backed up at the café and in two events. */
async function everywhere() {
  const room = await askingRoom()
  const { referee, deckId } = room
  await room.post(room.guests[0], { photo: PHOTO })
  await room.decide('approve')
  await referee.do('devices.make-staff', { phoneId: referee.phones.phones[0].id })
  const [{ id: cardId, portrait }] = await room.cards()
  await playAndBackUp(room, deckId)
  const eventIds = []
  for (const name of ['Wedding', 'Team day']) {
    eventIds.push(await start(room, name))
    await playAndBackUp(room, (await referee.do('deck.copy', { deckId })).deckId)
    await referee.do('event.end')
  }
  const patterns = [FACTS, await photoPattern(room, portrait)]
  const holders = () => patterns.flatMap((pattern) => filesHolding(room.folder, pattern))
  expect(holders().length).toBeGreaterThanOrEqual(12)
  return { room, referee, eventIds, card: { deckId, cardId }, holders }
}

async function withdraw(room, { cardId }) {
  await (await rejoin(room, room.guests[0].token)).do('withdrawCard', { cardId })
}

async function tidied(room) {
  await room.pass(TIDY_AFTER_MS)
  await vi.waitFor(() => expect(room.referee.job).toBe(null), { timeout: 20_000 })
}

test.each(['outside', 'inside'])('a card erased %s an event leaves every file', async (where) => {
  const { referee, eventIds, card, holders } = await everywhere()
  if (where === 'inside') await referee.do('event.reopen', { eventId: eventIds[0] })
  expect(await referee.do('cards.erase', card)).toEqual({ untouched: [] })
  expect(holders()).toEqual([])
})

test.each(['outside', 'inside'])('so does a staff phone’s player, erased %s one', async (where) => {
  const { room, referee, eventIds, holders } = await everywhere()
  if (where === 'inside') await referee.do('event.reopen', { eventId: eventIds[0] })
  const erased = await referee.do('player.erase', { playerId: referee.idOf('Quentina') })
  expect(erased).toMatchObject({ untouched: [], namesakes: [] })
  expect([holders(), filesHolding(room.folder, /quentina/i)]).toEqual([[], []])
})

test('a withdrawn card leaves every file, though the app restarts first', async () => {
  const { room, card, holders } = await everywhere()
  await withdraw(room, card)
  await tidied(await room.restart())
  expect(holders()).toEqual([])
})

test('a withdrawn card is gone before an event that had it is reopened', async () => {
  const { room, referee, eventIds, card, holders } = await everywhere()
  await withdraw(room, card)
  await referee.do('event.reopen', { eventId: eventIds[0] })
  expect([await room.cards(), holders()]).toEqual([[], []])
})

test('a restore just after a withdrawal does not bring the card back', async () => {
  const { room, referee, card, holders } = await everywhere()
  await withdraw(room, card)
  const [{ name }] = (await referee.do('backup.list')).backups
  await referee.do('backup.restore', { name })
  expect(await room.cards()).toEqual([])
  await tidied(await room.restart())
  expect(holders()).toEqual([])
})

test('a damaged event is named, and the backup that it is reopened from has been rewritten', async () => {
  const { room, referee, eventIds, card } = await everywhere()
  const [eventId] = eventIds
  damage(databaseIn(folderOf(room, eventId)))
  const { untouched } = await referee.do('cards.erase', card)
  expect(untouched).toEqual(['close-call.db of the private event Wedding'])
  await referee.do('event.reopen', { eventId, fromBackup: true })
  expect(await room.cards()).toEqual([])
})

test('an erasure that quitting cut short is finished after the next launch', async () => {
  const room = await cafe()
  await backUp(room)
  vi.spyOn(room.running.host.store.backups, 'amend').mockRejectedValue(new Error('The power went.'))
  vi.spyOn(console, 'error').mockImplementationOnce(() => undefined)
  await room.referee.send('player.erase', { playerId: room.referee.idOf('Regular') })
  expect(filesHolding(room.folder, /Regular/)).toContainEqual(expect.stringMatching(/_import/))
  await tidied(await room.restart())
  expect(filesHolding(room.folder, /regular/i)).toEqual([])
})

test('a guest with an erased player’s name is somebody else, until the host says otherwise', async () => {
  const room = await cafe()
  const { referee } = room
  const eventId = await start(room, 'Wedding')
  await historyAt(room).enter({ Regular: 7, Quillon: 1 })
  await addDeck(room, 'Guests', 'Regular')
  await referee.do('event.note', { eventId, key: 'draft', text: '{"players":["Regular"]}' })
  await backUp(room)
  await referee.do('event.end')

  const { namesakes } = await referee.do('player.erase', { playerId: referee.idOf('Regular') })
  expect(namesakes).toMatchObject([{ name: 'Regular', place: 'the private event Wedding' }])
  expect(filesHolding(folderOf(room, eventId), /Regular/)).toHaveLength(2)
  await referee.do('player.erase-namesake', { playerId: namesakes[0].playerId })
  expect(filesHolding(room.folder, /regular/i)).toEqual([])
  await referee.do('event.reopen', { eventId })
  expect(namesIn(room)).toEqual(['Quillon'])
})

test('a form that is imported again in an event brings nobody back, and doubles nobody', async () => {
  const room = await cafe()
  const { referee } = room
  async function imported(...names) {
    const form = ['Name,Food', ...names.map((name) => `${name},${name[0]}pples`)].join('\n')
    const { uploadId } = await uploadFile(room, form, 'deck', 'Team.csv')
    const { deckId } = await referee.do('import.applyDeck', { uploadId, choices: {} })
    return referee.do('deck.read', { deckId })
  }
  const erase = ({ id: deckId, cards }, name) =>
    referee.do('cards.erase', { deckId, cardId: cards.find((card) => card.name === name).id })
  const deck = await imported('Ana', 'Ben', 'Cy')
  await referee.do('card.save', {
    deckId: deck.id,
    cardId: deck.cards[0].id,
    name: 'Annie',
    facts: [''],
  })
  await erase(deck, 'Ben')
  const eventId = await start(room)
  await referee.do('event.end')
  await erase(await imported('Dee', 'Eli'), 'Dee')

  await referee.do('event.reopen', { eventId })
  const { cards } = await imported('Ana', 'Ben', 'Cy', 'Dee', 'Eli')
  expect(cards.map(({ name }) => name)).toEqual(['Annie', 'Cy', 'Eli'])
})
