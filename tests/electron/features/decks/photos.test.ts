import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PLAYERS } from '../../client'
import { serve } from '../../command-line/command'
import { tempFolder } from '../../data-folder'
import {
  cornersOf,
  jpegOf,
  quartered,
  QUARTERS,
  sample,
  withExif,
} from '../../files/photos/pictures'
import { bytesOf, callRoute, fetchPhoto, upload } from '../../host/photos'
import { HOUR, openRoom } from '../../host/room'

async function roomWithPhoto() {
  const room = await openRoom()
  const { deckId } = await room.referee.do('deck.create', { name: 'Team', labels: [] })
  const portrait = await upload(room.running)
  const save = () => room.referee.do('card.save', { deckId, name: 'Ada', facts: [], portrait })
  const isKept = async () => (await fetchPhoto(room.running, portrait)).ok
  return { room, store: room.running.host.store, deckId, portrait, save, isKept }
}

test('a photo is served to whoever knows its id, and no browser may keep it', async () => {
  const { room, portrait } = await roomWithPhoto()
  const response = await fetchPhoto(room.running, portrait)
  expect(response.headers.get('content-type')).toBe('image/jpeg')
  expect(response.headers.get('cache-control')).toBe('no-store')
  expect(await cornersOf(await bytesOf(response))).toEqual(QUARTERS)
  expect((await fetchPhoto(room.running, 'photo-1')).status).toBe(404)
})

test('only the referee may post a photo', async () => {
  const { running } = await openRoom()
  const asScreen = { refereeUrl: running.screenUrl }
  expect((await callRoute(asScreen, '/api/photos', sample('baseline.jpg'))).status).toBe(401)
})

test('a file of over 25 MB is refused by name', async () => {
  const { running } = await openRoom()
  const response = await callRoute(running, '/api/photos?name=Zoë.jpg', Buffer.alloc(25_000_001))
  expect([response.status, await response.text()]).toEqual([413, 'Zoë.jpg is larger than 25 MB.\n'])
})

test('the bundled worker takes a camera’s photo, and goes on after a refusal', async () => {
  const running = await serve(tempFolder())
  const refused = await callRoute(running, '/api/photos?name=a.jpg', sample('cmyk.jpg'))
  expect(refused.status).toBe(400)
  const portrait = await upload(running, withExif(await jpegOf(quartered(2000, 1500)), 6))
  const photo = await bytesOf(fetchPhoto(running, portrait))
  expect(await cornersOf(photo)).toEqual(['blue', 'red', 'yellow', 'green'])
})

test('a photo waits a day for its card to be saved, even through a restart', async () => {
  const { room, isKept } = await roomWithPhoto()
  await room.pass(23 * HOUR)
  await room.restart()
  expect(await isKept()).toBe(true)
  await room.pass(7 * HOUR)
  expect(await isKept()).toBe(false)
})

test('a photo stays while a deck or a match has it', async () => {
  const { room, deckId, save, isKept } = await roomWithPhoto()
  await save()
  await room.pass(48 * HOUR)
  await room.referee.do('match.start', { game: 'three-three', players: PLAYERS, deckId })
  await room.referee.do('deck.delete', { deckId })
  await room.pass(48 * HOUR)
  expect(await isKept()).toBe(true)
})

test('a sweep takes a deleted card’s photo out of the files at once, and spares an upload', async () => {
  const { room, store, deckId, portrait, save } = await roomWithPhoto()
  const jpeg = await bytesOf(fetchPhoto(room.running, portrait))
  const isInFiles = () =>
    readdirSync(room.folder)
      .filter((name) => name.startsWith('close-call.db'))
      .some((name) => readFileSync(join(room.folder, name)).includes(jpeg))
  const { cardId } = await save()
  const unsaved = await upload(room.running, await jpegOf(quartered(30, 30)))
  expect(isInFiles()).toBe(true)
  await room.referee.do('card.delete', { deckId, cardId })
  store.photos.sweep(room.world.now())
  await store.scrub()
  expect(isInFiles()).toBe(false)
  expect((await fetchPhoto(room.running, unsaved)).ok).toBe(true)
})

test('a photo is discarded at once, unless a card has it', async () => {
  const { room, store, portrait, save, isKept } = await roomWithPhoto()
  const unsaved = await upload(room.running)
  await save()
  for (const each of [portrait, unsaved]) store.photos.discard(each)
  expect([await isKept(), (await fetchPhoto(room.running, unsaved)).ok]).toEqual([true, false])
})
