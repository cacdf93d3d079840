import { expect, test } from 'vitest'
import { returningAmong } from '../../../renderer/features/phones/returning'

const inside = (connected) => ({ id: 'old', playerId: 'ben', admitted: true, connected })
const knock = (id, playerId = 'ben') => ({ id, playerId, admitted: false, replaces: !!playerId })

test.each([
  ['takes a knock whose old phone is silent', [knock('new'), inside(false)], ['new']],
  ['leaves one whose old phone is connected', [knock('new'), inside(true)], []],
  ['leaves two that ask for one name', [knock('new'), knock('rival'), inside(false)], []],
  ['leaves a stranger', [knock('new'), knock('stranger', null), inside(false)], ['new']],
])('swapping all in %s', (_, phones, swapped) => {
  expect(returningAmong(phones).map(({ id }) => id)).toEqual(swapped)
})
