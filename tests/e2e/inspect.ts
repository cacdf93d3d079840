import { controlsOutOfReach, faultsOnTheBigScreen } from './legibility'
import { bigScreen, expect } from './venue'

export const LONG = 'Wolfeschlegelsteinhausenberger'
export const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]

/** Longer than any page stays. */
const A_PAGE = 16_000

/** Runs in the page. Text and cards are fitted over several frames, each after the last's layout. */
async function untilStill() {
  await window.lead?.caughtUp()
  await document.fonts.ready
  let stillFrames = 0
  const changes = new MutationObserver(() => (stillFrames = 0))
  changes.observe(document, { attributes: true, childList: true, subtree: true })
  // A fake clock's frames are only timers, in which nothing is laid out.
  const frames = [requestAnimationFrame, window.realFrame ?? requestAnimationFrame]
  for (; stillFrames < 3; stillFrames += 1)
    await Promise.all(frames.map((next) => new Promise(next)))
  changes.disconnect()
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish()
  }
}

export const settle = (page) => page.evaluate(untilStill)

/** A change of size costs more than any check, so the size that a page has comes first. */
function fromPresentSize(page, sizes) {
  const isPresent = ({ width }) => width === page.viewportSize().width
  return sizes.toSorted((a, b) => isPresent(b) - isPresent(a))
}

/** Checks a page at every size. The pictures are for people to look at, in `test-results/look`. */
export async function inspect(page, name, { panel, sizes = SIZES }) {
  for (const size of fromPresentSize(page, sizes)) {
    await page.setViewportSize(size)
    await settle(page)
    const label = `${name}-${size.width}`
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `test-results/look/${label}.png` })
    expect.soft(await page.evaluate(faultsOnTheBigScreen), label).toEqual([])
    if (panel) expect.soft(await page.evaluate(controlsOutOfReach), label).toEqual([])
  }
}

/** Turns a scene's pages at each size, with a fake clock, and expects every name on one of them. */
export async function inspectPages(page, label, names, panel = false) {
  for (const size of fromPresentSize(page, panel ? SIZES.slice(-1) : SIZES)) {
    await page.setViewportSize(size)
    await settle(page)
    const seen = []
    for (let text = await bigScreen(page).innerText(); !seen.includes(text);) {
      seen.push(text)
      await inspect(page, `${label}-${seen.length}`, { panel, sizes: [size] })
      await page.clock.fastForward(A_PAGE)
      text = await bigScreen(page).innerText()
    }
    const lines = seen.flatMap((text) => text.split('\n'))
    const missing = names.filter((name) => !lines.includes(name))
    expect.soft(missing, `${label} at ${size.width}`).toEqual([])
  }
}

/** Turns a list's pages until `check` passes. The test's clock must be a fake one. */
export function turnPagesUntil(page, check) {
  return expect(async () => {
    await page.clock.fastForward(A_PAGE)
    await check()
  }).toPass({ timeout: 30_000, intervals: [0] })
}
