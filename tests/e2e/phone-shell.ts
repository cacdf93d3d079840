import { audit } from './audit'
import { expect } from './phones'

export const heading = (page, name) => page.getByRole('heading', { name })
export const button = (page, name) => page.getByRole('button', { name, exact: true })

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

/** On the smallest phone nothing runs off the side, every control suits a thumb, and axe is content. */
export async function fits(page, name) {
  await page.setViewportSize({ width: 320, height: 568 })
  const faults = await page.locator('button:visible, input:visible').evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height, right } = control.getBoundingClientRect()
        return width < 48 || height < 48 || right > 320
      })
      .map((control) => control.outerHTML),
  )
  expect(faults, name).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollHeight), name).toBe(568)
  await audit(page, `phone-${name}`)
}
