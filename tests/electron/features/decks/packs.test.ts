import { expect, test } from 'vitest'
import { START_ROUND } from '../../client'
import { HOUR, openRoom } from '../../host/room'

const OFFICE = { name: 'Office', categories: [{ title: 'Meeting rooms', words: 2 }] }

test('a pack starts in play, and stays out of it through an edit and a restart', async () => {
  const room = await openRoom()
  await room.referee.do('pack.save', OFFICE)
  const [{ id: packId, inPlay }] = room.referee.packs.list
  expect(inPlay).toBe(true)
  await room.referee.do('pack.play', { packId, inPlay: false })
  await room.referee.do('pack.save', { ...OFFICE, packId, name: 'Work' })
  await room.restart()
  expect(room.referee.packs.list).toEqual([{ ...OFFICE, id: packId, name: 'Work', inPlay: false }])
  await room.referee.do('pack.delete', { packId })
  expect(room.referee.packs.list).toEqual([])
})

test.each([
  [{ name: 'office' }, 'already a pack called Office'],
  [{ name: 'Empty', categories: [] }, 'at least one category'],
  [{ name: 'Gone', packId: 'nobody' }, 'has been deleted'],
])('%j is refused, and changes no pack', async (fields, cause) => {
  const { referee } = await openRoom()
  await referee.do('pack.save', OFFICE)
  expect((await referee.send('pack.save', { ...OFFICE, ...fields })).message).toContain(cause)
  expect(referee.packs.list).toMatchObject([OFFICE])
})

test('a category stays played all evening, even from an abandoned round, and not the next', async () => {
  const room = await openRoom()
  await room.referee.start()
  await room.referee.play(START_ROUND)
  await room.referee.start()
  expect(room.referee.packs.played).toEqual(['Fruit'])
  await room.pass(24 * HOUR)
  await room.referee.start()
  expect(room.referee.packs.played).toEqual([])
})
