import { expect, test } from 'vitest'
import { z } from 'zod'
import { blanking, rewriteFreeText } from '@shared/base/free-text'

test('only what could have been any text is rewritten', () => {
  const schema = z.object({
    type: z.literal('say'),
    way: z.enum(['left', 'right']),
    words: z.array(z.string().nullable()),
  })
  const move = { type: 'say', way: 'left', words: ['left', null, 'Fig'] }
  expect(rewriteFreeText(move, schema, (text) => text.toUpperCase())).toEqual({
    ...move,
    words: ['LEFT', null, 'FIG'],
  })
})

test('texts that were the same stay the same, and others stay apart, earlier blanks included', () => {
  const blank = blanking((text) => text !== 'Kept')
  expect(['Fig', 'erased1', 'Kept', 'FIG'].map(blank)).toEqual([
    'erased1',
    'erased2',
    'Kept',
    'erased1',
  ])
})
