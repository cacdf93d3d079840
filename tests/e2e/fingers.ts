import { pair } from '../electron/pairing'
import { settle } from './inspect'
import { HOST_NAME } from './phones'
import { expect } from './venue'

export const LANDSCAPE = { width: 1024, height: 768 }
const PORTRAIT = { width: 768, height: 1024 }

/** Over plain HTTP, as in a café. Close its context when done. */
export async function openTablet(venue, browser, tableId) {
  const { url } = await pair(venue, { role: 'table', tableId })
  const context = await browser.newContext({ viewport: LANDSCAPE, hasTouch: true, isMobile: true })
  return venue.open(Object.assign(new URL(url), { hostname: HOST_NAME }).href, context)
}

/** Runs in the page. A control may be out of sight only in a part that scrolls. */
function faultsForFingers() {
  const root = document.querySelector('[role=dialog]') ?? document.body
  const scrolls = (part) =>
    part !== null && (/auto/.test(getComputedStyle(part).overflowY) || scrolls(part.parentElement))
  const faults = [...root.querySelectorAll('button, input, select, summary')]
    .filter((control) => control.checkVisibility())
    .flatMap((control) => {
      const target = control.matches('[type=checkbox], [type=radio]')
        ? control.closest('label')
        : control
      const { width, height, left, right, top, bottom } = target.getBoundingClientRect()
      const name = target.ariaLabel ?? target.textContent.trim()
      if (Math.min(width, height) < 47.5) return `${name} is ${width} by ${height}`
      const isOutside = left < 0 || right > innerWidth || top < 0 || bottom > innerHeight
      return isOutside && !scrolls(target) ? `${name} is out of reach` : []
    })
  const hints = [...root.querySelectorAll('[placeholder]')].map(({ placeholder }) => placeholder)
  const words = [root.innerText, ...hints].join('\n')
  const keys = /.*(\b(Esc|Ctrl|Shift|[Cc]lick|laptop)\b|(then|Just|:) Enter|[Pp]ress [A-Z]\b).*/g
  return [...faults, ...(words.match(keys) ?? [])]
}

/** Checks a tablet both ways up. The pictures are for people to look at, in `test-results/look`. */
export async function fitsFingers(tablet, name) {
  const sizes = [LANDSCAPE, PORTRAIT]
  for (const size of tablet.viewportSize().width === 768 ? sizes.reverse() : sizes) {
    await tablet.setViewportSize(size)
    await settle(tablet)
    const label = `tablet-${name}-${size.width}`
    if (process.env.SCREENSHOTS) await tablet.screenshot({ path: `test-results/look/${label}.png` })
    expect.soft(await tablet.evaluate(faultsForFingers), label).toEqual([])
  }
}
