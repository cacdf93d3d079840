import { expect, test } from 'vitest'
import { DEAL, START_ROUND } from '../../client'
import { rows } from '../../data-folder'
import { openRoom } from '../../host/room'

const TWO_ROUNDS = { scenario: { kind: 'rounds', rounds: 2 } }

function saved(folder) {
  const column = (sql) => rows(folder, sql).map((row) => Object.values(row).join(' '))
  return {
    points: column('SELECT points FROM round_scores ORDER BY round, seat').map(Number),
    versions: column('SELECT status FROM results ORDER BY version_id'),
    podium: column(`
      SELECT place, name, score FROM results JOIN result_sides USING (version_id)
      JOIN result_players USING (version_id, side) JOIN players ON players.id = player_id
      WHERE results.status = 'current' ORDER BY place`),
  }
}

test('a round’s scores are on the disk when the move that settles it is acknowledged', async () => {
  const { referee, folder } = await openRoom()
  await referee.start({ ...TWO_ROUNDS, decks: [['cube', 'safe', 'cube', 'key']] })
  await referee.play(START_ROUND, DEAL, DEAL, DEAL, { type: 'award', winner: 0 }, DEAL)
  expect(saved(folder).points).toEqual([])

  await referee.play({ type: 'end-round' })
  expect(saved(folder)).toEqual({ points: [17, 0, 1], versions: [], podium: [] })
  expect(referee.openMatches[0].rounds).toEqual([
    {
      title: 'Fruit',
      lines: [
        { seat: 0, points: 17, counts: { cards: 2, keys: 0 } },
        { seat: 1, points: 0, counts: { cards: 0, keys: 1 } },
        { seat: 2, points: 1, counts: { cards: 1, keys: 0 } },
      ],
    },
  ])
})

test('the finishing move writes the result, undo voids it, and redo restores it', async () => {
  const room = await openRoom()
  const { referee, folder } = room
  await referee.start(TWO_ROUNDS)
  await referee.scoreRound([3, 2, 1])
  await referee.scoreRound([0, 9, 1])
  const points = [18, 2, 1, 0, 24, 1]
  const podium = ['1 East 26', '2 North 18', '3 South 2']
  expect(saved(folder)).toEqual({ points, versions: ['current'], podium })
  expect(referee.openMatches).toEqual([])
  const history = await referee.history()

  await referee.undo()
  expect(saved(folder)).toEqual({ points: [18, 2, 1], versions: ['void'], podium: [] })
  expect(referee.openMatches).toMatchObject([{ result: null }])

  await room.restart()
  await room.referee.redo()
  expect(saved(folder)).toEqual({ points, versions: ['void', 'current'], podium })
  expect(await room.referee.history()).toEqual(history)
})

test('a best-dealer vote changes the result and no round', async () => {
  const { referee, folder } = await openRoom()
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 }, bestDealerBonus: true })
  await referee.scoreRound([1, 2, 5])
  await referee.play({ type: 'best-dealer', votes: [null, 0, 0] })
  expect(saved(folder)).toMatchObject({
    points: [1, 2, 20],
    podium: ['1 South 19', '2 North 3', '3 East 1'],
  })
})

test('a match can be ended while another is on the big screen', async () => {
  const { referee, folder } = await openRoom()
  await referee.start()
  await referee.scoreRound([3, 2, 1])
  const earlier = referee.target
  const later = await referee.start()

  await referee.do('match.move', { ...earlier, move: { type: 'end-match' } })
  expect(saved(folder).podium).toEqual(['1 North 18', '2 East 2', '3 South 1'])
  expect(referee.match).toMatchObject({ id: later, revision: 0 })
  expect(referee.openMatches).toMatchObject([{ id: later }])
})
