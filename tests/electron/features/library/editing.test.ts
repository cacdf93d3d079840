import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ALL_TIME_SCORING } from '@shared/league/season'
import { PLAIN_FORM } from '@shared/score-sheets/form'
import { facts } from '../../../shared/library/facts'
import { databaseIn, everyRow, failEvery, rows, tempFolder } from '../../data-folder'
import { importFile, sheet } from '../../files/imports/importing'
import { nightWithPhones, report } from '../../host/phones/tables'
import { openRoom } from '../../host/room'
import { createCup } from '../../host/tournament/cup'
import { readRelease } from '../../releases/kept'
import { sheetFor, shelfAt } from './shelf'

const seasonOf = (games) => ({
  season: { name: 'Spring', from: '2026-01-01', to: null, games, scoring: ALL_TIME_SCORING },
})
const mostPlayed = async ({ ask }, seasonId) =>
  Math.max(0, ...(await ask('league.standings', { seasonId })).rows.map(({ played }) => played))

/** The tables of the database that mention it, in any capitals. */
function tablesHolding({ folder }, title) {
  const tables = rows(folder, `SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`)
  const textOf = (name) => JSON.stringify(rows(folder, `SELECT * FROM ${name}`)).toLowerCase()
  return tables.flatMap(({ name }) => (textOf(name).includes(title.toLowerCase()) ? name : []))
}

test('a rename reaches everything that holds the title, and the old one stays as a spelling', async () => {
  const room = await nightWithPhones()
  const shelf = shelfAt(room)
  const { ask } = shelf
  await shelf.enter('Knuckles', { Xan: 3, Yol: 1 })
  const [{ id: resultId, version }] = room.referee.evening.results
  await ask('result.correct', {
    resultId,
    version,
    sheet: sheetFor('Knuckles', { Xan: 5, Yol: 1 }),
  })
  await ask('seating.draw', { round: 1, size: 3, game: 'knuckles' })
  await report(room, room.tables[0][0], [3, 2, 1], 'Knuckles')
  await ask('sheet.open', { subject: { kind: 'sitting', sittingId: room.referee.sittings[0].id } })
  const { seasonId } = await ask('season.save', seasonOf(['KNUCKLES']))
  await ask('order.add', { step: { kind: 'game', game: 'knuckles' } })
  await ask('template.save', { name: 'Fridays' })
  const cup = await createCup(
    [{ players: ['Xan'] }, { players: ['Yol'] }],
    { game: 'Knuckles', options: {} },
    room,
  )
  await cup.do('round.start')
  expect(await mostPlayed(shelf, seasonId)).toBe(1)
  const holding = tablesHolding(room, 'Knuckles')
  expect(holding.join(' ')).toBe(
    'order_templates results running_order score_sheets seasons seatings sittings submissions tournaments',
  )

  await shelf.edit('Knuckles', { title: 'Jacks' })
  expect(tablesHolding(room, 'Knuckles')).toEqual(['games'])
  expect(tablesHolding(room, 'Jacks')).toEqual(['games', ...holding])
  expect(await shelf.find('Jacks')).toMatchObject({ spellings: ['Knuckles'], played: true })
  expect(room.referee.tournament.setup.game).toBe('Jacks')
  expect(room.running.host.store.tournaments.running(cup.tournamentId).setup.game).toBe('Jacks')
  await shelf.enter('knuckles', { Xan: 1, Zed: 2 })
  expect(await mostPlayed(shelf, seasonId)).toBe(2)
})

test('every typed title is stored in the library’s spelling', async () => {
  const room = await openRoom()
  const { ask } = shelfAt(room)
  const game = 'die siedler von catan'
  await ask('session.check-in-all', { names: ['Ann', 'Bo', 'Cy', 'Di'] })
  await ask('sitting.open', { game, players: ['Ann', 'Bo'] })
  await ask('seating.draw', { round: 1, size: 2, game })
  await ask('season.save', seasonOf([game, 'Catan']))
  await ask('order.add', { step: { kind: 'game', game } })
  await createCup(2, { game, options: {} }, room)
  expect(tablesHolding(room, game)).toEqual([])
  expect(tablesHolding(room, 'Catan')).toHaveLength(5)
  expect(room.referee.evening.seasons[0].games).toEqual(['Catan'])
  expect(room.referee.order.slots[0].minutes).toBe(90)
})

test('a season that has a title counts the game whose spelling that becomes', async () => {
  const shelf = shelfAt(await openRoom())
  await shelf.enter('Wingspan')
  const { seasonId } = await shelf.ask('season.save', seasonOf(['Wings']))
  expect(await mostPlayed(shelf, seasonId)).toBe(0)
  await shelf.edit('Wingspan', { spellings: ['wings', 'WINGS', 'wingspan'] })
  expect((await shelf.find('Wingspan')).spellings).toEqual(['wings'])
  expect(await mostPlayed(shelf, seasonId)).toBe(1)
})

test('a merge is backed up first, keeps both games’ results and fills in what one did not say', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  await shelf.enter('Asul', { Ann: 70, Bo: 1 })
  await shelf.enter('Azul', { Ann: 5, Bo: 60 })
  await shelf.ask('season.save', seasonOf(['Asul', 'Azul']))
  expect((await shelf.figures('Asul')).plays).toBe(1)

  await shelf.ask('library.merge', { game: 'Azul', into: 'Asul' })
  expect(await shelf.find('Azul')).toBeUndefined()
  expect(await shelf.find('Asul')).toMatchObject({
    ...{ spellings: ['Azul'], copies: 1, minutes: 40, modelWritten: true },
  })
  expect(await shelf.figures('azul')).toMatchObject({ plays: 2, bestScore: { figure: 70 } })
  expect(room.referee.evening.seasons[0].games).toEqual(['Asul'])

  const [{ name, reason }] = (await shelf.ask('backup.list')).backups
  expect(reason).toBe('merge')
  await shelf.ask('backup.restore', { name })
  expect((await shelf.figures('Azul')).plays).toBe(1)
})

test('a merge keeps how a game is won, where the other title only assumed it', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  await importFile(room, sheet(['2026-01-09', 'Black Lady', { Ann: 2, Bo: 1 }]))
  await shelf.enter('Sky High')
  await shelf.ask('library.merge', { game: 'Hearts', into: 'Black Lady' })
  await shelf.ask('library.merge', { game: 'Skyjo', into: 'Sky High' })
  expect(await shelf.find('Black Lady')).toMatchObject({ winner: 'lowest', form: { target: 100 } })
  expect((await shelf.find('Sky High')).winner).toBe('highest')
})

test('a merge keeps the host’s own sheet and house rule over model-written ones', async () => {
  const shelf = shelfAt(await openRoom())
  const own = { winner: 'lowest', form: { ...PLAIN_FORM, byRounds: true, rounds: 5 } }
  await shelf.ask('library.save', { was: null, game: facts('Our Uno', own) })
  await shelf.ask('library.save', { was: null, game: facts('Harts') })
  await shelf.ask('library.merge', { game: 'Our Uno', into: 'Uno' })
  await shelf.ask('library.merge', { game: 'Harts', into: 'Hearts' })
  expect(await shelf.find('Uno')).toMatchObject({ ...own, minutes: 30, spellings: ['Our Uno'] })
  expect(await shelf.find('Hearts')).toMatchObject({ winner: 'lowest', form: { target: 100 } })
})

test('a panel is told to fetch the library after a result or an edit, but not a check-in', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  async function isToldOf(change) {
    const before = room.referee.editions.library
    await change()
    return room.referee.editions.library !== before
  }
  expect([
    await isToldOf(() => shelf.ask('session.check-in-all', { names: ['Ann', 'Bo'] })),
    await isToldOf(() => shelf.enter('Moles')),
    await isToldOf(() => shelf.edit('Azul', { copies: 2 })),
    await isToldOf(() => importFile(room, sheet(['2026-01-09', 'Voles', { Ann: 2, Bo: 1 }]))),
  ]).toEqual([false, true, true, true])
})

test('what would muddle two games is refused, and a failed rename changes nothing', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  await shelf.enter('Catan')
  await shelf.enter('Go')
  await shelf.ask('season.save', seasonOf(['Go', 'Shogi']))
  const before = everyRow(room.folder)
  const saving = (was, ...game) => ['library.save', { was, game: facts(...game) }]
  for (const [command, message] of [
    [saving('Go', 'catan'), 'Catan is already in the library. If they are one game, merge them.'],
    [saving('Go', 'Go', { spellings: ['Settlers of Catan'] }), 'is a spelling of Catan. If they'],
    [saving(null, 'GO'), 'Go is already in the library. Edit that game instead.'],
    [saving(null, 'call me'), 'Call Me is a game that Close Call deals.'],
    [saving('Go', 'Go', { spellings: ['Dream'] }), 'Dream is a game that Close Call deals.'],
    [saving('Settlers of Catan', 'Catan'), 'no longer in the library under that title'],
    [['library.merge', { game: 'Go', into: 'go' }], 'Choose two different games'],
    [['library.merge', { game: 'Go', into: 'Domino' }], 'Close Call deals'],
    [['library.remove', { game: 'Go' }], 'Go has results.'],
    [['library.remove', { game: 'Shogi' }], 'Shogi is in a season or a tournament.'],
  ]) {
    expect(await shelf.refusal(...command)).toContain(message)
  }
  expect(everyRow(room.folder)).toEqual(before)

  failEvery(room.folder, 'UPDATE ON seasons')
  expect((await room.referee.send(...saving('Go', 'Baduk'))).type).toBe('refusal')
  expect(tablesHolding(room, 'Baduk')).toEqual([])
  expect((await shelf.figures('Go')).plays).toBe(1)
})

test('facts are model-written until one other than the copies changes, or again once removed', async () => {
  const shelf = shelfAt(await openRoom())
  await shelf.edit('Catan', { copies: 2 })
  expect(await shelf.find('Catan')).toMatchObject({ copies: 2, modelWritten: true })
  await shelf.edit('Catan', { minutes: 75 })
  expect(await shelf.find('Catan')).toMatchObject({ minutes: 75, modelWritten: false })
  await shelf.ask('library.remove', { game: 'Catan' })
  expect(await shelf.find('Catan')).toMatchObject({ minutes: 90, copies: 0, modelWritten: true })
})

test('an old result keeps its sheet and its scores when the game’s are changed', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  const { form } = await shelf.find('No Thanks!')
  const lines = ['Ann', 'Bo'].map((name, chips) => ({ players: [name], cells: [[20, chips]] }))
  await shelf.ask('result.enter', {
    sheet: { game: 'No Thanks', decidedBy: 'lowest', form, lines },
  })
  const [before] = room.referee.evening.results
  await shelf.edit('No Thanks!', { title: 'Nein', winner: 'highest', form: PLAIN_FORM })
  expect(before).toMatchObject({ form, sides: [{ score: 20 }, { score: 19, place: 1 }] })
  expect((await room.restart()).referee.evening.results).toEqual([{ ...before, game: 'Nein' }])
})

test('a private event has the venue’s library, and what it changes stays there', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  await shelf.ask('result.enter', { sheet: { ...sheetFor('Golf'), decidedBy: 'lowest' } })
  await shelf.edit('Azul', { copies: 3 })
  await shelf.ask('event.start', { name: 'A wedding' })
  expect(await shelf.find('Golf')).toMatchObject({ copies: 1, winner: 'lowest', played: false })
  expect((await shelf.find('Azul')).copies).toBe(3)
  await shelf.edit('Azul', { copies: 1 })
  await shelf.ask('event.end')
  expect((await shelf.find('Azul')).copies).toBe(3)
})

test('the titles of a released database become games, whose results stay as they were', async () => {
  const [room, released] = [await openRoom(), tempFolder()]
  const RESULTS = `SELECT id, status, game, kind, lowest_wins, side, score, place
                   FROM results JOIN result_sides USING (version_id) ORDER BY version_id, side`
  await room.restart(() => {
    room.folder = tempFolder()
    for (const folder of [room.folder, released]) {
      writeFileSync(databaseIn(folder), readRelease(6).database)
    }
  })
  const shelf = shelfAt(room)
  const { games } = await shelf.ask('library.list')
  const own = games.filter(({ played }) => played).map(({ title, copies }) => `${title} ${copies}`)
  expect(own.sort()).toEqual(['Azul 1', 'Hearts 1'])
  expect(await shelf.figures('Hearts')).toMatchObject({ plays: 2, usual: null })
  await shelf.edit('Hearts', { copies: 2 })
  expect(rows(room.folder, RESULTS)).toEqual(rows(released, RESULTS))
})
