import { existsSync, renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { damage } from '../../backups'
import { databaseIn, failEvery, filesHolding } from '../../data-folder'
import { namesIn } from '../../files/imports/importing'
import {
  addDeck,
  backUp,
  cafe,
  folderOf,
  keptIn,
  start,
  wedding,
} from '../../host/private-events/events'

const GUESTS = /quillon|zebulon|ysolde|xanthe/i

function addPhoto({ running, world }, id) {
  running.host.store.photos.add(id, Buffer.from(`the face of ${id}`), world.now())
  return `photo-${id}`
}

async function fullWedding() {
  const { room, eventId, folder } = await wedding()
  const deckId = await addDeck(room, 'Guests', 'Ysolde', addPhoto(room, 'ysolde'))
  const players = ['Quillon', 'Sam', 'Xanthe']
  await room.referee.do('match.start', { game: 'three-three', players, deckId })
  await room.referee.do('event.note', { eventId, key: 'draft', text: 'Xanthe 3' })
  await backUp(room)
  expect(filesHolding(room.folder, GUESTS).length).toBeGreaterThanOrEqual(3)
  return { room, eventId, folder }
}

test('one command ends an event and leaves no byte of its people in the data folder', async () => {
  const { room, eventId, folder } = await fullWedding()
  // It is still being written when the erasure comes.
  const backingUp = backUp(room)
  await room.referee.do('event.erase', { eventId })
  await backingUp
  await backUp(room)
  expect([filesHolding(room.folder, GUESTS), existsSync(folder)]).toEqual([[], false])
  expect(namesIn(room)).toEqual(['Regular', 'Sam'])
  expect(room.referee.privateEvents).toMatchObject({ on: null, kept: [], news: { trouble: false } })
})

test('an event that was kept is erased later, even damaged, and another is left', async () => {
  const { room, eventId, folder } = await fullWedding()
  await room.referee.do('event.end')
  await start(room, 'Team day')
  await room.referee.do('event.end')
  await room.restart(() => damage(databaseIn(folder)))
  await room.referee.do('event.erase', { eventId })
  expect([filesHolding(room.folder, GUESTS), keptIn(room)]).toEqual([[], ['Team day']])
})

test('an erasure that a crash cut short is finished by the next launch', async () => {
  const { room, folder } = await fullWedding()
  await room.referee.do('event.end')
  await room.restart(() => renameSync(folder, `${folder}.partial`))
  expect([filesHolding(room.folder, GUESTS), keptIn(room)]).toEqual([[], []])
})

test('an event is erased even when the venue’s data cannot be written', async () => {
  const { room, eventId } = await fullWedding()
  failEvery(room.folder, 'INSERT ON settings')
  await room.referee.do('event.erase', { eventId })
  expect(filesHolding(room.folder, GUESTS)).toEqual([])
})

test('only an event can be erased', async () => {
  const room = await cafe()
  expect((await room.referee.send('event.erase', { eventId: '..' })).code).toBe('no-such-event')
  expect(existsSync(databaseIn(room.folder))).toBe(true)
})

test('a deck that was prepared outside stays unless it is asked for, and then goes everywhere', async () => {
  const room = await cafe()
  const { referee } = room
  const deckId = await addDeck(room, 'Zebulon’s guests', 'Ysolde', addPhoto(room, 'ysolde'))
  await addDeck(room, 'Staff', 'Barista')
  const players = ['Sam', 'Regular']
  const playWith = () => referee.do('match.start', { game: 'three-three', players, deckId })
  await referee.do('settings.change', { settings: { deckId } })
  await playWith()
  await backUp(room)
  const other = await start(room, 'Team day')
  await playWith()
  await backUp(room)
  await referee.do('event.end')

  await referee.do('event.erase', { eventId: await start(room) })
  expect(referee.privateEvents.outsideDecks).toHaveLength(2)

  await referee.do('event.erase', { eventId: await start(room), deckIds: [deckId] })
  expect(filesHolding(room.folder, GUESTS)).toEqual([])
  expect(JSON.stringify((await room.screen.caughtUp()).people)).not.toMatch(GUESTS)
  expect(referee.decks).toMatchObject([{ name: 'Staff' }])
  expect(referee.screen.settings.deckId).toBeNull()
  expect(filesHolding(folderOf(room, other), /Barista/)).not.toEqual([])
})
