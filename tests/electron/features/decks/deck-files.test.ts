import { join } from 'node:path'
import Database from 'better-sqlite3'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { isDeckFile } from '../../../../electron/files/decks/deck-file'
import { addDeckFile, readDeckFile } from '../../../../electron/features/decks/deck-files'
import { DATABASE_FILE } from '../../../../electron/store/store'
import { PLACE, sample, withExif } from '../../files/photos/pictures'
import { bytesOf, callRoute, fetchPhoto, upload } from '../../host/photos'
import { openRoom } from '../../host/room'

const ADA = { name: 'Ada', facts: ['Engineer'], photo: 'ada.jpg' }
const TEAM = { format: 'close-call-deck', version: 1, name: 'Team', labels: ['Job'], cards: [ADA] }
const PHOTO = withExif(sample('baseline.jpg'), 1)

const jsonOf = (value) => Buffer.from(JSON.stringify(value))
const deckFile = (changes = {}, files = {}) =>
  zipSync({
    'deck.json': jsonOf({ ...TEAM, ...changes }),
    'ada.jpg': [PHOTO, { level: 0 }],
    ...files,
  })

const post = (room, bytes) => callRoute(room.running, '/api/deck-files?name=team.ccdeck', bytes)
const opened = async (room, bytes) => (await post(room, bytes)).json()
const saved = (room, deckId) => bytesOf(callRoute(room.running, `/api/deck-files/${deckId}.ccdeck`))

/** All of a deck that should be the same on another computer. */
async function contentsOf(room, deckId) {
  const { id, cards, ...heading } = await room.referee.do('deck.read', { deckId })
  const pictured = cards.map(async ({ name, facts, portrait }) => {
    const isPhoto = portrait.startsWith('photo-')
    const drawn = portrait.replace(/^initials-.*/, 'initials')
    return [name, facts, isPhoto ? await bytesOf(fetchPhoto(room.running, portrait)) : drawn]
  })
  return { ...heading, cards: await Promise.all(pictured) }
}

function holdings({ folder }) {
  const db = new Database(join(folder, DATABASE_FILE), { readonly: true })
  const count = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()
  const counts = ['decks', 'deck_cards', 'photos'].map(count)
  db.close()
  return counts
}

test('a deck is the same after two trips, to the last byte of its photos', async () => {
  const [home, away, further] = [await openRoom(), await openRoom(), await openRoom()]
  const heading = { name: 'Zoë’s 40th', labels: ['Job', '=Pet'], realPeople: false }
  const { deckId } = await home.referee.do('deck.create', heading)
  const portrait = await upload(home.running)
  await home.referee.do('card.save', { deckId, name: '陳', facts: ['<b>', ''], portrait })
  await home.referee.do('card.save', { deckId, name: 'Ben', facts: ['', '007'] })

  const first = await opened(away, await saved(home, deckId))
  const second = await opened(further, await saved(away, first.deckId))
  expect(second).toMatchObject({ name: 'Zoë’s 40th', cards: 2, photos: 1 })
  expect(await contentsOf(further, second.deckId)).toEqual(await contentsOf(home, deckId))
  expect((await further.referee.caughtUp()).decks).toHaveLength(1)
})

test('a name that is taken gets a number, and nothing is overwritten', async () => {
  const room = await openRoom()
  const long = 'x'.repeat(60)
  const names = []
  for (const name of ['Team', 'TEAM', 'Team', long, long]) {
    names.push((await opened(room, deckFile({ name }))).name)
  }
  expect(names).toEqual(['Team', 'TEAM (2)', 'Team (3)', long, `${'x'.repeat(56)} (2)`])
})

test('a name that was asked for and is taken is refused, and leaves no photo behind', async () => {
  const room = await openRoom()
  await opened(room, deckFile())
  const contents = await readDeckFile(room.running.host.features.decks.photos, {
    name: 'a',
    bytes: deckFile(),
  })
  const adding = addDeckFile(room.running.host.basics, contents, 'team')
  await expect(adding).rejects.toThrow('There is already a deck called Team.')
  expect(holdings(room)).toEqual([1, 1, 1])
})

test('a deck that was edited on Windows and zipped in its folder opens, without metadata', async () => {
  const room = await openRoom()
  const manifest = Buffer.from(`\ufeff${JSON.stringify(TEAM)}`, 'utf16le')
  const bytes = zipSync({ 'Team\\ada.jpg': PHOTO, 'Team\\deck.json': manifest })
  expect(isDeckFile(bytes)).toBe(true)
  const { cards } = await contentsOf(room, (await opened(room, bytes)).deckId)
  expect(cards).toEqual([['Ada', ['Engineer'], expect.any(Buffer)]])
  expect(cards[0][2].includes(PLACE)).toBe(false)
})

test('a workbook is not taken for a deck file, and half a deck file is', () => {
  expect(isDeckFile(zipSync({ 'xl/workbook.xml': PHOTO }))).toBe(false)
  expect(isDeckFile(deckFile().subarray(0, 200))).toBe(true)
})

function withByteChanged() {
  const bytes = Buffer.from(deckFile())
  bytes[bytes.indexOf(PLACE)] ^= 1
  return bytes
}

function understated() {
  const bytes = Buffer.from(deckFile({}, { 'ada.jpg': Buffer.alloc(1_000_000) }))
  bytes.writeUInt32LE(100, bytes.lastIndexOf('PK\x01\x02') + 24)
  return bytes
}

const manyFiles = () => Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [at, PHOTO]))
const secondCard = (card, files) => deckFile({ cards: [ADA, { ...ADA, ...card }] }, files)

test.each([
  ['It is not a deck file', () => Buffer.from('name,job')],
  ['It is not a deck file', () => zipSync({ 'xl/workbook.xml': PHOTO })],
  ['It is damaged or incomplete', () => deckFile().subarray(0, -30)],
  ['It is damaged or incomplete', withByteChanged],
  ['It is damaged or incomplete', understated],
  ['It holds more than 2000 files', () => deckFile({}, manyFiles())],
  ['"ada.jpg" is larger than 25 MB', () => deckFile({}, { 'ada.jpg': Buffer.alloc(25_000_001) })],
  ['is not valid JSON', () => deckFile({}, { 'deck.json': Buffer.from('{') })],
  ['does not describe a Close Call deck', () => deckFile({ format: 'other' })],
  ['saved by a newer Close Call', () => deckFile({ version: 2, cards: {} })],
  ['have the same label', () => deckFile({ labels: ['Job', 'job'] })],
  ['It has 501 cards', () => deckFile({ cards: Array(501).fill(ADA) })],
  ['Card 2: The name on a card cannot be empty', () => secondCard({ name: ' ' })],
  ['Card 2: It has 2 facts for 1 label', () => secondCard({ facts: ['a', 'b'] })],
  ['Card 2: Its portrait is not', () => secondCard({ portrait: 'photo-1' })],
  ['"../ben.jpg" is missing', () => secondCard({ photo: '../ben.jpg' })],
  ['"b" in team.ccdeck is not a picture', () => secondCard({ photo: 'b' }, { b: jsonOf(1) })],
])('a bad file is refused by name, and nothing is kept: %s', async (cause, make) => {
  const room = await openRoom()
  const message = await (await post(room, make())).text()
  expect(message).toContain(cause)
  expect(message).toContain('team.ccdeck')
  expect(holdings(room)).toEqual([0, 0, 0])
})
