import { expect, test } from 'vitest'
import { PLAN_LIMITS } from '@shared/agenda/plan'
import { crowd } from '../../host/league-night'
import { openRoom } from '../../host/room'
import { ONE_ROUND, startInTeams } from '../../host/groups/party'

const players = crowd(PLAN_LIMITS.people)

test('as many as a running order can expect play in teams, and all get the result', async () => {
  const room = await openRoom()
  const { referee } = room
  await startInTeams(room, 'call-me', ONE_ROUND, players)
  await referee.scoreRound(referee.match.names.map((_, seat) => seat + 1))
  const [{ sides }] = (await referee.do('result.page', {})).results
  expect(sides.flatMap((side) => side.players)).toHaveLength(players.length)
})

test('they can play at tables too, as any more have to', async () => {
  const { referee } = await openRoom()
  await referee.do('groups.seat', { game: 'call-me', players, size: 4 })
  expect(referee.sittings).toHaveLength(players.length / 4)

  await referee.do('session.check-in', { name: 'One more' })
  await referee.do('order.add', { step: { kind: 'game', game: 'call-me', split: 'teams' } })
  const [{ grouping }] = Object.values(referee.order.planning.details)
  expect(grouping).toEqual({ way: 'tables', seats: 4 })
})
