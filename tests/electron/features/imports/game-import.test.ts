import { expect, test } from 'vitest'
import { CATALOGUE } from '@shared/library/catalogue'
import { execute } from '../../data-folder'
import { bgStats, collection } from '../../files/games/collections'
import { countIn, enter, importFile, sheet, upload } from '../../files/imports/importing'
import { openRoom } from '../../host/room'

const ask = async (room, step, text) =>
  room.referee.do(`import.${step}Games`, await upload(room, text, 'games'))
const importGames = (room, text) => ask(room, 'apply', text)

async function shelf({ referee }) {
  const { games } = await referee.do('library.list')
  return Object.fromEntries(games.map((game) => [game.title, game]))
}

const catalogued = (title) => CATALOGUE.find((game) => game.title === title)
const FACTS = { minplayers: 1, maxplayers: 6, playingtime: 70 }

test('a collection adds what its preview showed, under the library’s titles, and only once', async () => {
  const room = await openRoom()
  await enter(room, '2026-01-09', 'Moles', { Ann: 2, Bob: 1 })
  const file = collection(
    { objectname: 'Flügelschlag', originalname: 'Wingspan', ...FACTS },
    { objectname: 'WINGSPAN' },
    { objectname: 'Die Siedler von Catan' },
    { objectname: 'moles', ...FACTS },
    { objectname: 'Root', own: 0, wishlist: 1 },
  )
  const preview = await ask(room, 'preview', file)
  expect(preview).toMatchObject({ added: { count: 2 }, skipped: { count: 1 } })
  expect(preview.filledIn.first).toEqual([{ title: 'Moles', facts: ['1–6 players', '70 min'] }])
  expect(countIn(room.folder, 'games')).toBe(0)

  expect(await importGames(room, file)).toEqual(preview)
  const games = await shelf(room)
  expect(games).toMatchObject({
    Wingspan: {
      ...{ spellings: ['Flügelschlag'], players: { fewest: 1, most: 6 }, minutes: 70, copies: 2 },
      ...{ form: catalogued('Wingspan').form, modelWritten: false },
    },
    Catan: { copies: 1, minutes: catalogued('Catan').minutes, modelWritten: true },
    Root: { copies: 0 },
  })

  const again = await importGames(room, file)
  expect(again).toMatchObject({ added: { count: 0 }, filledIn: { count: 0 }, alreadyHere: 3 })
  await importGames(room, 'Wingspan\nCatan')
  expect(await shelf(room)).toEqual(games)
})

test('a later file updates an earlier one’s facts, but never the host’s', async () => {
  const room = await openRoom()
  await importGames(room, 'Title,Minutes,Copies\nMoles,20,1\nVoles,20,1')
  const game = { ...(await shelf(room)).Moles, minutes: 25, copies: 0 }
  await room.referee.do('library.save', { was: 'Moles', game })

  const file = 'Title,Players,Minutes,Copies\nMoles,2-4,30,2\nVoles,2-4,30,2'
  const { doubts } = await importGames(room, file)
  expect(doubts.first.map(({ message }) => message)).toEqual([
    'Moles stays as you have it: 25 min and no copy. The file has 30 min and 2 copies.',
  ])
  await importGames(room, file)
  expect(await shelf(room)).toMatchObject({
    Moles: { players: { fewest: 2, most: 4 }, minutes: 25, copies: 0 },
    Voles: { players: { fewest: 2, most: 4 }, minutes: 30, copies: 2 },
  })
})

test.each([
  ['BoardGameGeek', collection, (objectname, own) => ({ objectname, own, prevowned: 1 - own })],
  ['BG Stats', bgStats, (name, own) => ({ name, copies: [{ statusOwned: own }] })],
])('a game that %s no longer owns loses the copies that a file gave it', async (_, file, line) => {
  const room = await openRoom()
  await importGames(room, 'Moles\nVoles\nAzul\nHive')
  await room.referee.do('library.save', { was: 'Azul', game: (await shelf(room)).Azul })
  const sold = ['Moles', 'Voles', 'Azul', 'Shrews'].map((title) => line(title, 0))
  const report = await importGames(room, file(...sold, line('Voles', 1)))
  expect(report).toMatchObject({
    added: { count: 0 },
    filledIn: { first: [{ title: 'Moles', facts: ['no copy'] }] },
    doubts: { first: [{ message: 'Azul stays as you have it: 1 copy. The file has no copy.' }] },
    skipped: { count: 2 },
  })
  const games = await shelf(room)
  const copies = ['Moles', 'Voles', 'Azul', 'Hive', 'Shrews'].map((title) => games[title]?.copies)
  expect(copies).toEqual([0, 1, 1, 1, undefined])
})

test('BG Stats changes how a game is won only where it meant to, and never a house rule', async () => {
  const room = await openRoom()
  await enter(room, '2026-01-09', 'Moles', { Ann: 2, Bob: 1 })
  const plays = [{ scores: ['9', '4'], winner: 0, manualWinner: true }]
  const lowest = ['Moles', 'Voles'].map((name) => ({ name, highestWins: false }))
  await importGames(
    room,
    bgStats({ name: 'Hearts' }, { name: 'Hanabi' }, { name: 'Skyjo', plays }, ...lowest),
  )
  expect(await shelf(room)).toMatchObject({
    Hearts: { winner: 'lowest' },
    Hanabi: { sides: 'co-operative' },
    Skyjo: { winner: 'highest' },
    Moles: { winner: 'highest' },
    Voles: { winner: 'lowest', copies: 0 },
  })
})

test('a long title meets the one that its results were imported under', async () => {
  const room = await openRoom()
  const title = 'The Very Long Voyage of the Moles: Second Edition with All the Extra Tunnels'
  await importFile(room, sheet(['2026-01-09', title, { Ann: 2, Bob: 1 }]))
  const report = await importGames(room, collection({ objectname: title, ...FACTS }))
  expect(report).toMatchObject({ added: { count: 0 }, filledIn: { count: 1 } })
})

test('BG Stats’ results bring the facts of their games, but not its owner’s copies', async () => {
  const room = await openRoom()
  const facts = { maxPlayTime: 35, copies: [{ statusOwned: true }, { statusOwned: true }] }
  const plays = [{ scores: ['9', '4'], winner: 0 }]
  await importFile(room, bgStats({ name: 'Moles', ...facts, plays }, { name: 'Voles', ...facts }))
  const { Moles, Voles } = await shelf(room)
  expect([Moles, Voles]).toMatchObject([{ minutes: 35, copies: 1 }, undefined])
})

test('an import that fails on its last game adds none', async () => {
  const room = await openRoom()
  const trap = `CREATE TRIGGER trap BEFORE INSERT ON games WHEN NEW.title = 'Voles'
                BEGIN SELECT raise(ABORT, 'fault'); END`
  execute(room.folder, trap)
  await expect(importGames(room, 'Moles\nVoles')).rejects.toThrow('not saved')
  expect(await shelf(room)).not.toHaveProperty('Moles')
})
