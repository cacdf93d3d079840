import { expect, test } from 'vitest'
import { openRoom } from '../../host/room'

test('the two who are left can play again, without the house rules that need three', async () => {
  const { referee } = await openRoom()
  await referee.start({ dealerPlays: false, bestDealerBonus: true, scoring: 'B' })
  await referee.play({ type: 'leave', seat: 2 }, { type: 'end-match' })
  const { rules } = referee.match.view
  expect(rules).toMatchObject({ dealerPlays: false, bestDealerBonus: true })

  await referee.start(rules, ['East', 'North'])
  expect(referee.match.view.rules).toEqual({ ...rules, dealerPlays: true, bestDealerBonus: false })
})

test('a match with no points has no tie-break round', async () => {
  const { referee } = await openRoom()
  await referee.start({ scenario: { kind: 'casual' }, tiePlaysOn: true })
  expect(referee.match.view.rules.tiePlaysOn).toBe(false)
})
