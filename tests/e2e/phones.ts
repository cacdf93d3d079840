import { expect, test as base } from './venue'

export { expect }

/** The browser maps it to loopback. Unlike localhost it is no secure context, as a café is not. */
export const HOST_NAME = 'cafe.test'
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true }

/** Guests' phones, each a browser context of its own. Phones are on, and the door is open. */
class Phones {
  contexts = []

  constructor(browser, venue) {
    Object.assign(this, { browser, venue })
  }

  get url() {
    return Object.assign(new URL(this.venue.phoneUrl), { hostname: HOST_NAME }).href
  }

  async open(url = this.url) {
    const context = await this.browser.newContext(PHONE)
    this.contexts.push(context)
    const page = await this.venue.open(url, context)
    expect(await page.evaluate(() => window.isSecureContext)).toBe(false)
    return page
  }

  async join(name, url = this.url) {
    const page = await this.open(url)
    await page.getByLabel('Your name').fill(name)
    await page.getByRole('button', { name: 'Join', exact: true }).tap()
    await expect(page.getByLabel('Your name')).toBeHidden()
    return page
  }

  async joinAll(names) {
    const pages = []
    for (const name of names) pages.push(await this.join(name))
    return pages
  }
}

export const test = base.extend({
  allowedHost: HOST_NAME,
  phones: async ({ browser, venue }, use) => {
    await venue.send('phones.turn', { on: true })
    await venue.send('phones.admission', { mode: 'open' })
    const phones = new Phones(browser, venue)
    await use(phones)
    for (const context of phones.contexts) await context.close()
  },
})
