import { audit } from './audit'
import { settle } from './inspect'
import { expect } from './venue'

export const heading = (page, name) => page.getByRole('heading', { name })
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const titled = (phone, title) =>
  expect(phone.getByRole('heading', { level: 1 })).toContainText(title)

export async function tap(phone, ...names) {
  for (const name of names) await button(phone, name).tap()
}

/** Puts a relay between a phone and the host, whose sockets can die without closing, as in a sleep. */
export async function relayed(page) {
  const sockets = []
  await page.routeWebSocket(/\/ws\/phone$/, (phone) => {
    const host = phone.connectToServer()
    const socket = { up: true, down: true }
    sockets.push(socket)
    phone.onMessage((message) => socket.up && host.send(message))
    host.onMessage((message) => socket.down && phone.send(message))
  })
  await page.reload()
  return {
    sockets,
    sleep: () => Object.assign(sockets.at(-1), { up: false, down: false }),
    loseAnswers: () => Object.assign(sockets.at(-1), { down: false }),
  }
}

/** Runs in the page. */
function faultsOnAPhone({ width, height }) {
  // A strip of cards does, on purpose.
  const scrollsSideways = (box) =>
    !box.matches('section > *, body') &&
    (getComputedStyle(box).overflowX === 'auto' || scrollsSideways(box.parentElement))
  const unfit = [...document.querySelectorAll('button, input')].filter((control) => {
    const box = control.getBoundingClientRect()
    const shown = box.width > 0 && control.checkVisibility({ visibilityProperty: true })
    const offTheSide = box.right > width && !scrollsSideways(control.parentElement)
    return shown && (box.width < 48 || box.height < 48 || offTheSide)
  })
  const wide = [...document.querySelectorAll('html, section, section > *')].filter(
    (box) => box.scrollWidth > width,
  )
  const faults = [...unfit, ...wide].map((element) => element.outerHTML.slice(0, 120))
  if (document.documentElement.scrollHeight !== height) faults.push('the whole page scrolls')
  return faults
}

/** On the smallest phone nothing runs off the side, every control suits a thumb, and axe is content. */
export async function fits(page, name) {
  const smallest = { width: 320, height: 568 }
  await page.setViewportSize(smallest)
  await settle(page)
  expect.soft(await page.evaluate(faultsOnAPhone, smallest), name).toEqual([])
  await audit(page, `phone-${name}`)
}
