import postcss from 'postcss'
import { expect, test } from 'vitest'
import { builtStyles } from './built-styles'

/**
 * Where a selector names nothing after its `:has()`, Chromium cannot tell which elements it may
 * affect. It then restyles the whole page at every change, and a dealt card is painted late.
 */
function restylesAll(selector) {
  let flat = selector
  for (const brackets = /\([^()]*\)/g; flat.includes('(');) flat = flat.replace(brackets, '')
  return /:has.*[ >+~](\*|(:not)+)$/.test(flat)
}

test.each([
  ['body:has(.a)>*', true],
  ['#app:has(>.a.b)>:not(.a,.c)', true],
  ['html:has(.a) main', false],
  ['.a:not(:has(b>*))', false],
])('%s restyles the whole page: %s', (selector, restyles) => {
  expect(restylesAll(selector)).toBe(restyles)
})

test('no style of ours does', () => {
  const selectors = []
  for (const { css } of builtStyles()) {
    postcss.parse(css).walkRules((rule) => void selectors.push(...rule.selectors))
  }
  expect(selectors.filter(restylesAll)).toEqual([])
})
