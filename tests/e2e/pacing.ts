/** Runs in the page. */
function untilReady(guard) {
  const waiting = () =>
    (guard && document.documentElement.hasAttribute('data-guarding')) ||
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
 * and any key for the ruling before it, since what is picked in one turn goes with that turn. A click
 * needs no help, since Playwright waits while the guard's shield is in its way.
 * `keyboard.slip` and `hold` are `press` and `down` with no wait.
 */
export function paceKeys(page) {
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
  return page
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
