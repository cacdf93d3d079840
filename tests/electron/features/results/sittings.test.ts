import { expect, test } from 'vitest'
import { openNight, play, tablesIn } from '../../host/league-night'
import { openRoom } from '../../host/room'
import { historyAt } from '../../host/history'

const sittingsOfResults = async (room) =>
  (await historyAt(room).results()).map(({ sittingId }) => sittingId)

test('a void result comes back with a sitting, although its round has been drawn again', async () => {
  const room = await openNight(6, 3)
  const [{ id }] = room.referee.sittings
  await play(room, tablesIn(room)[0])
  const voided = await historyAt(room).makeVoid()
  await room.referee.do('seating.draw', { round: 1, size: 3 })
  await historyAt(room).reverse(voided)
  expect(await sittingsOfResults(room)).toEqual([id])
  expect(room.referee.sittings.map(({ finished }) => finished)).toEqual([false, false])
})

test('it gets a sitting of its own if its table has handed in another result meanwhile', async () => {
  const room = await openNight(3, 3)
  const [[{ id }], [names]] = [room.referee.sittings, tablesIn(room)]
  await play(room, names)
  const voided = await historyAt(room).makeVoid()
  await play(room, names.toReversed())
  await historyAt(room).reverse(voided)
  const [later, earlier] = await sittingsOfResults(room)
  expect(later).toBe(id)
  expect([null, id]).not.toContain(earlier)
})

test('a dealt result has its match’s sitting only while it is tonight’s', async () => {
  const room = await openRoom()
  await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await room.referee.scoreRound([3, 2, 1])
  await historyAt(room).correct({ date: '2026-02-27' })
  expect(await sittingsOfResults(room)).toEqual([null])
  await historyAt(room).correct({ date: '2026-03-06' })
  expect(await sittingsOfResults(room)).toEqual([room.referee.table.sitting.id])
})
