import { expect, test } from 'vitest'
import { enter } from '../../host/ledger'
import { openRoom } from '../../host/room'
import { startCup } from '../../host/tournament/cup'

const scoresIn = ({ evening }) =>
  evening.results.map(({ sides }) =>
    sides.map(({ players, score }) => `${players[0].who.name} ${score}`).join(),
  )

test('an evening’s results, which are read once, follow a refusal, a rename, a merge and a void', async () => {
  const { referee } = await openRoom()
  await enter(referee, { Ann: 2, Bo: 1 })
  await enter(referee, { Cy: 4, Bo: 3 })
  await expect(enter(referee, { Cy: 4, Bo: 3 }, { confirmed: [] })).rejects.toThrow('just like')
  await enter(referee, { Di: 6, Bo: 5 })
  expect(scoresIn(referee)).toEqual(['Di 6,Bo 5', 'Cy 4,Bo 3', 'Ann 2,Bo 1'])

  await referee.do('player.rename', { playerId: referee.idOf('Bo'), name: 'Bob' })
  await referee.do('player.merge', { playerId: referee.idOf('Cy'), intoId: referee.idOf('Ann') })
  const [{ id: resultId, version }] = referee.evening.results
  await referee.do('result.void', { resultId, version })
  expect(scoresIn(referee)).toEqual(['Ann 4,Bob 3', 'Ann 2,Bob 1'])
  expect(referee.evening.attendees.map(({ name }) => name)).toEqual(['Ann', 'Bob'])
  const winners = () => referee.summary?.results.map(({ sides }) => sides[0].names[0])
  await expect.poll(winners).toEqual(['Ann', 'Ann'])
})

test('a result names its heat as the tournament now does', async () => {
  const cup = await startCup(4, { format: { kind: 'round-robin', cut: null } })
  await cup.favourites('Round 1, heat 1')
  const heat = () => cup.referee.evening.results[0].heat?.title
  expect(heat()).toBe('Spring Cup, Round 1, heat 1')
  await cup.do('tournament.change', { setup: { ...cup.setup, name: 'Summer Cup' } })
  expect(heat()).toBe('Summer Cup, Round 1, heat 1')
  await cup.do('tournament.delete')
  expect(heat()).toBeUndefined()
})
