/** Runs in the page. */
function untilReady(guard) {
  const waiting = () =>
    document.documentElement.matches(guard ? '[data-guarding]' : '[data-guarding=unanswered]') ||
    document.querySelector('.panel > header')?.textContent.includes('Saving…')
  return new Promise((resolve) => {
    if (!waiting()) return resolve()
    new MutationObserver((_, observer) => {
      if (waiting()) return
      observer.disconnect()
      resolve()
    }).observe(document, { attributes: true, characterData: true, childList: true, subtree: true })
  })
}

/** Waits until the last press has been answered, and the input guard would let any other count. */
export const guardIsDown = (page) => page.evaluate(untilReady, true)

const spelling = (key) =>
  ({ '\n': 'enter', ' ': 'space' })[key] ?? key.toLowerCase().replace(/digit|key/, '')

/**
 * Makes a page's keyboard press as a steady hand does: the same key again waits for the input guard,
 * and any key for the answer to the press before it, which may move the focus or end a turn a moment
 * after its views show.
 * `keyboard.slip` and `hold` are `press` and `down` with no wait.
 */
export function pace(page) {
  const { keyboard } = page
  let last = ''
  keyboard.slip = keyboard.press.bind(keyboard)
  keyboard.hold = keyboard.down.bind(keyboard)

  for (const method of ['press', 'down', 'type']) {
    const act = keyboard[method].bind(keyboard)
    keyboard[method] = async (text, options) => {
      const keys = (method === 'type' ? [...text] : [text]).map(spelling)
      await page.evaluate(untilReady, keys[0] === last)
      last = keys.at(-1)
      await act(text, options)
    }
  }
  // The answer may be that the page reloads.
  page.answered = () => page.evaluate(untilReady, false).catch(() => undefined)
  paceClicks(page)
  return page
}

/** A click waits for that answer too. Playwright itself waits while the guard's shield is in its way. */
function paceClicks(page) {
  const locators = Object.getPrototypeOf(page.locator('html'))
  if (locators.slip) return
  locators.slip = locators.click
  locators.click = async function (options) {
    await this.page().answered?.()
    await this.slip(options)
  }
}

/**
 * Presses twice with the page's clock stopped, so that it is a double press on any machine. The
 * second comes once `landed` says that the first is on show, which is when it can do harm.
 */
export async function doublePress(page, press, landed) {
  await guardIsDown(page)
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000)
  await press()
  await landed()
  await press()
  await page.clock.resume()
  await guardIsDown(page)
}
