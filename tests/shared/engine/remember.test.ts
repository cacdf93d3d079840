import { produce } from 'immer'
import { expect, test } from 'vitest'
import { rememberLast } from '@shared/base/remember'

const listing = () => rememberLast((points) => ({ listed: points.join() }))

test('a settled state is worked out once, and the next one afresh', () => {
  const list = listing()
  const state = produce([1], (draft) => void draft.push(2))
  expect(list(state)).toBe(list(state))
  expect(list(produce(state, (draft) => void draft.push(3)))).toEqual({ listed: '1,2,3' })
})

test('a draft is read again after each change', () => {
  const list = listing()
  const seen = []
  produce(Object.freeze([1]), (draft) => {
    seen.push(list(draft).listed)
    draft.push(2)
    seen.push(list(draft).listed)
  })
  expect(seen).toEqual(['1', '1,2'])
})
