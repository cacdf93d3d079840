import { expect } from 'vitest'
import { isShown } from './keyboard'
import { textOf } from './locator'

const is = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted)
const has = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted))

function hasInOrder(texts, wanted) {
  const left = [...wanted]
  for (const text of texts) if (left.length > 0 && has(text, left[0])) left.shift()
  return left.length === 0
}

/** With nothing there, neither it nor its `not` passes. */
const ofOne =
  (read, fits = (found) => found) =>
  (locator, ...wanted) => {
    const element = locator.only()
    if (!element) return { found: 'nothing' }
    const found = read(element, ...wanted)
    return { found, pass: Boolean(fits(found, wanted.at(-1))) }
  }

const ofText = (fits, listFits) => (locator, wanted) => {
  if (!Array.isArray(wanted)) return ofOne(textOf, fits)(locator, wanted)
  const found = locator.elements().map(textOf)
  return { found, pass: listFits(found, wanted) }
}

const shown = (wanted) => (locator) => {
  const element = locator.only()
  const found = element ? textOf(element) : `nothing, in ${textOf(locator.page().document.body)}`
  return { found, pass: Boolean(element && isShown(element)) === wanted }
}

const CHECKS = {
  toContainText: ofText(has, hasInOrder),
  toHaveText: ofText(
    is,
    (texts, wanted) => texts.length === wanted.length && texts.every((t, i) => is(t, wanted[i])),
  ),
  toBeVisible: shown(true),
  toBeHidden: shown(false),
  toHaveCount(locator, wanted) {
    const found = locator.elements().length
    return { found, pass: found === wanted }
  },
  toHaveValue: ofOne(({ value }) => value, is),
  toHaveAttribute: ofOne((element, name) => element.getAttribute(name), is),
  toBeFocused: ofOne((element) => element === element.ownerDocument.activeElement),
  toBeChecked: ofOne(
    (element) => element.checked ?? element.getAttribute('aria-checked') === 'true',
  ),
  toBeDisabled: ofOne((element) => element.closest(':disabled') !== null),
  toBeEnabled: ofOne((element) => element.closest(':disabled') === null),
}

for (const [name, check] of Object.entries(CHECKS)) {
  expect.extend({
    async [name](locator, ...wanted) {
      const hoped = !this.isNot
      let last
      const met = await locator.page().venue.until(() => {
        last = check(locator, ...wanted)
        return last.pass === hoped
      })
      const claim = `${hoped ? '' : 'not '}${name}(${wanted.join(', ')})`
      const message = () => `${locator.selector}: ${claim}, but found ${JSON.stringify(last.found)}`
      return { pass: met === hoped, message }
    },
  })
}
