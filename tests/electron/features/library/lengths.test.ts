import { expect, test } from 'vitest'
import { MINUTE } from '../../host/league-night'
import { cell } from '../../host/phones/tables'
import { openRoom } from '../../host/room'
import { shelfAt } from './shelf'

test('a game’s usual length is the median of the plays that were seen to begin', async () => {
  const room = await openRoom()
  const shelf = shelfAt(room)
  async function playFor(minutes, scores = { Ann: minutes, Bo: 0 }) {
    await room.pass(minutes * MINUTE)
    await shelf.enter('Azul', scores)
  }
  for (const minutes of [30, 1, 100, 36]) {
    await shelf.ask('sitting.open', { game: 'Azul', players: ['Ann', 'Bo'] })
    await playFor(minutes)
  }
  // The table plays on unannounced, then begins a sheet for yet another, and others have no table.
  await playFor(50)
  const subject = { kind: 'sitting', sittingId: room.referee.sittings.at(-1).id }
  const { sheetId } = await shelf.ask('sheet.open', { subject })
  await shelf.ask('sheet.edit', { sheetId, edits: [cell('p0', '0.0', 1)] })
  await playFor(20)
  await playFor(25, { Cy: 1, Di: 2 })

  const usual = { minutes: 36, plays: 3 }
  expect(await shelf.figures('Azul')).toMatchObject({ plays: 7, usual })
  expect(await shelf.ask('library.lengths')).toEqual({ lengths: [['Azul', usual]] })
  await shelf.ask('order.add', { step: { kind: 'game', game: 'Azul' } })
  expect(Object.values(room.referee.order.planning.details)).toMatchObject([
    { estimated: 36, timed: 3 },
  ])
})
