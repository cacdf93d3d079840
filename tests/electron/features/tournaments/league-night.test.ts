import { expect, test } from 'vitest'
import { MINUTE } from '../../host/league-night'
import { nightWithPhones, report } from '../../host/phones/tables'
import { alone, startCup } from '../../host/tournament/cup'

test('a heat is no result of the league table that its players sat at', async () => {
  const room = await nightWithPhones()
  const [table] = room.tables
  await report(room, table[0], [9, 4, 7])
  await room.pass(MINUTE)
  const format = { kind: 'heats', tableSize: 4, goOn: 2 }
  const cup = await startCup(alone(table.map(({ name }) => name)), { format }, room)
  await cup.playOut()
  expect(room.referee.evening.results).toHaveLength(1)
  expect(room.referee.sittings[0]).toMatchObject({ round: 1, resultId: null })
  expect(room.referee.reports).toMatchObject([{ title: 'Table 1, round 1' }])
})

test('a result names its heat after the tournament is closed, until that is deleted', async () => {
  const cup = await startCup(4)
  await cup.favourites('Semi-final 2')
  const next = await startCup(2, { name: 'Plate' }, cup.room)
  await cup.room.pass(MINUTE)
  await next.favourites('Final')
  const heats = async () => (await cup.results()).map(({ heat }) => heat?.title)
  expect(await heats()).toEqual(['Plate, Final', 'Spring Cup, Semi-final 2'])
  await cup.do('tournament.delete')
  expect(await heats()).toEqual(['Plate, Final', undefined])
})
