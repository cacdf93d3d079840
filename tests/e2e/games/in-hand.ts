import deck from '../../../shared/decks/people.json' with { type: 'json' }
import { audit } from '../audit'
import { settle } from '../inspect'
import { expect } from '../phones'
import { weakSignal } from '../weak-signal'

export const IN_ORDER = { firstPlayer: 0, order: [...deck.people.keys()] }
export const nameOn = (card) => deck.people[card].name

export const button = (phone, name) => phone.getByRole('button', { name, exact: true })
export const titled = (phone, title) =>
  expect(phone.getByRole('heading', { level: 1 })).toHaveText(title)

export async function tap(phone, ...names) {
  for (const name of names) await button(phone, name).tap()
}

/** A guest whose connection a test can break. */
export async function joinOnWeakSignal(phones, name) {
  const signal = await weakSignal(phones.url)
  return { phone: await phones.join(name, signal.url), signal }
}

/** Checks the smallest phone for targets under 48 px, for anything that pokes out, and with axe. */
export async function lookAt(phone, name) {
  const usual = phone.viewportSize()
  await phone.setViewportSize({ width: 320, height: 568 })
  await settle(phone)
  if (process.env.SCREENSHOTS) await phone.screenshot({ path: `test-results/look/${name}.png` })
  const faults = await phone.evaluate(() => {
    const small = [...document.querySelectorAll('button, input')].filter((target) => {
      const { width, height } = target.getBoundingClientRect()
      return width > 0 && Math.min(width, height) < 48
    })
    const wide = [...document.querySelectorAll('html, section, section > *')].filter(
      (box) => box.scrollWidth > 320,
    )
    return [...small, ...wide].map((element) => element.outerHTML.slice(0, 80))
  })
  expect.soft(faults, name).toEqual([])
  await audit(phone, name)
  await phone.setViewportSize(usual)
}
