import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { unpackDeck } from '../../../electron/files/decks/deck-file'
import { tempFolder } from '../data-folder'
import { upload } from '../host/photos'
import { openRoom } from '../host/room'
import { expectRefusal, run } from './command'

async function roomWithDeck() {
  const room = await openRoom()
  const labels = ['=Job', 'name', 'Pet']
  const { deckId } = await room.referee.do('deck.create', { name: 'Team', labels })
  const card = { name: '@ada', facts: ['=1+1', '007', ''], portrait: await upload(room.running) }
  await room.referee.do('card.save', { deckId, ...card })
  return { room, exported: (...flags) => run(['export', 'deck', '--data', room.folder, ...flags]) }
}

test('the only deck is exported as CSV, in which no label or fact is a formula', async () => {
  const { exported } = await roomWithDeck()
  const stdout = `name,'=Job,name (fact),Pet\r\n'@ada,'=1+1,007,\r\n`
  expect(exported()).toEqual({ status: 0, stdout, stderr: '' })
})

test('JSON gives each card’s name, and its facts by label', async () => {
  const { exported } = await roomWithDeck()
  expect(JSON.parse(exported('--name', 'team', '--format', 'json').stdout)).toEqual([
    { name: '@ada', facts: { '=Job': '=1+1', name: '007', Pet: '' } },
  ])
})

test('the name given to --out chooses a workbook or the deck file', async () => {
  const { exported } = await roomWithDeck()
  const [workbook, deck] = ['team.xlsx', 'team.ccdeck'].map((name) => join(tempFolder(), name))
  for (const out of [workbook, deck]) expect(exported('--out', out).status).toBe(0)
  expect((await readSheet(workbook))[1].slice(0, 3)).toEqual(['@ada', '=1+1', '007'])
  const { cards, photos } = unpackDeck({ name: 'team', bytes: readFileSync(deck) })
  expect(cards).toEqual([{ name: '@ada', facts: ['=1+1', '007', ''], photo: 'photos/1.jpg' }])
  expect([...photos.keys()]).toEqual(['photos/1.jpg'])
})

test('with several decks, one has to be named', async () => {
  const { room, exported } = await roomWithDeck()
  await room.referee.do('deck.create', { name: 'Class', labels: [] })
  expectRefusal(exported(), 'Choose a deck with --name. The decks are: "Class", "Team"')
  expectRefusal(exported('--name', 'Choir'), 'There is no deck called "Choir"')
  expectRefusal(exported('--season', 'Spring'), 'A deck has no season')
})

test('with no deck of one’s own, the built-in one is exported', () => {
  const { stdout, stderr } = run(['export', 'deck', '--format', 'json'])
  expect(JSON.parse(stdout)).toHaveLength(BUILT_IN_DECK.people.length)
  expect(stderr).toContain('built-in')
})
