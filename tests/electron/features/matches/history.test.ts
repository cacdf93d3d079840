import { expect, test } from 'vitest'
import { DEAL, START_ROUND } from '../../client'
import { execute } from '../../data-folder'
import { openRoom } from '../../host/room'

test('history shows the scores that were written, whatever the rules now make of them', async () => {
  const room = await openRoom()
  await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await room.referee.scoreRound([3, 2, 1])
  const written = await room.referee.history()
  expect(written[0].result.sides.map(({ score }) => score)).toEqual([18, 2, 1])

  const rescore = `UPDATE matches SET options = json_set(options, '$.scoring', 'B')`
  await room.restart(() => execute(room.folder, rescore))
  expect(await room.referee.history()).toEqual(written)
})

test('an earlier match’s log has the moves that stand, and not the undone ones', async () => {
  const { referee } = await openRoom()
  const matchId = await referee.start({ decks: [['cube', 'safe']] })
  await referee.play(START_ROUND, DEAL, DEAL)
  await referee.undo()
  await referee.start()

  const { log } = await referee.do('history.log', { matchId })
  expect(log).toMatchObject([{ type: 'round-started' }, { type: 'dealt', seat: 1, card: 'cube' }])
})
