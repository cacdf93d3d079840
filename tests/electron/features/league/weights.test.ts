import { expect, test } from 'vitest'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import { season } from '../../../shared/league/league'
import { MINUTE } from '../../host/league-night'
import { standingsIn } from '../../host/ledger'
import { openRoom } from '../../host/room'
import { sheetFor, shelfAt } from '../library/shelf'

/** Ann wins every game from Bo, which earns her 5 before it is weighed. */
async function openSeason() {
  const room = await openRoom()
  const shelf = shelfAt(room)
  let seasonId
  async function save(scoring = {}, fields = {}) {
    const saved = season({ ...NEW_SEASON_SCORING, ...scoring }, fields)
    seasonId = (await shelf.ask('season.save', { seasonId, season: saved })).seasonId
  }
  const play = (game, fields) =>
    shelf.ask('result.enter', {
      sheet: sheetFor(game),
      confirmed: ['confirm-another-game'],
      ...fields,
    })
  await save()
  await shelf.edit('Azul', { minutes: 30 })
  return {
    room,
    shelf,
    save,
    play,
    ann: async () => (await standingsIn(room.referee, seasonId)).Ann,
  }
}

test('a game’s length is copied when it is first played, and the library never changes it', async () => {
  const { room, shelf, save, play, ann } = await openSeason()
  await shelf.edit('Azul', { minutes: 90 })
  await play('Azul')
  await play('Homemade')
  await play('3:3')
  expect(await ann()).toBe(14.166667)

  await shelf.edit('Azul', { minutes: 10 })
  await shelf.edit('Homemade', { minutes: 240 })
  await save({}, { name: 'Renamed' })
  await room.restart()
  await play('Azul')
  expect(await ann()).toBe(21.666667)
  expect(room.referee.evening.seasons[0].lengths).toEqual([
    { game: 'Azul', minutes: 90 },
    { game: 'Homemade', minutes: null },
    { game: 'three-three', minutes: 20 },
  ])
})

test('the usual length is taken once it rests on three plays, and its drift changes nothing', async () => {
  const { room, shelf, save, play, ann } = await openSeason()
  for (const minutes of [48, 48, 48]) {
    await shelf.ask('sitting.open', { game: 'Azul', players: ['Ann', 'Bo'] })
    await room.pass(minutes * MINUTE)
    await play('Azul')
  }
  expect(await ann()).toBe(3 * 2.5)
  await save({ weights: undefined })
  expect(await ann()).toBe(3 * 5)
  await save()
  expect(await ann()).toBe(3 * 4)
})

test('a game that was only played before the season is copied when its dates take that in', async () => {
  const { shelf, save, play, ann } = await openSeason()
  await play('Azul', { date: '2025-12-05' })
  await shelf.edit('Azul', { minutes: 120 })
  await save({}, { from: '2025-12-01' })
  expect(await ann()).toBe(10)
})

test('weights follow a rename, and after a merge the game that stays keeps its own', async () => {
  const { shelf, save, play, ann } = await openSeason()
  await save({ weights: [{ game: 'Homemade', weight: 3 }] })
  for (const game of ['Asul', 'Azul', 'Homemade']) await play(game)
  expect(await ann()).toBe(5 + 2.5 + 15)
  await shelf.edit('Azul', { title: 'Tiles' })
  await shelf.edit('Homemade', { title: 'Our game' })
  expect(await ann()).toBe(5 + 2.5 + 15)
  await shelf.ask('library.merge', { game: 'Asul', into: 'Tiles' })
  expect(await ann()).toBe(2.5 + 2.5 + 15)
})

test('a weight below nothing is refused', async () => {
  const { shelf } = await openSeason()
  const fields = { season: season({ weights: [{ game: 'Azul', weight: -1 }] }, { name: 'Other' }) }
  expect(await shelf.refusal('season.save', fields)).toBe(
    'A game’s weight is a number from 0 to 100.',
  )
})
