import * as dom from 'happy-dom'
import { getByLabelSelector, getByRoleSelector, getByTextSelector, Ivya } from 'ivya'
import { isShown } from './keyboard'
import { put } from './window'

// Ivya is Playwright's own engine of selectors, and expects these of a browser.
for (const name of ['Node', 'Element', 'HTMLFormElement', 'HTMLInputElement']) {
  globalThis[name] = dom[name]
}
globalThis.CSS = new dom.Window().CSS
const ivya = Ivya.create({ browser: 'webkit', testIdAttribute: 'data-testid' })

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]'

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim()

/** The part of Playwright's locator that needs no layout. */
export class Locator {
  constructor(owner, selector) {
    Object.assign(this, { owner, selector })
  }

  page = () => this.owner
  locator = (next) => new Locator(this.owner, this.selector ? `${this.selector} >> ${next}` : next)
  getByRole = (role, options) => this.locator(getByRoleSelector(role, options))
  getByLabel = (text, options) => this.locator(getByLabelSelector(text, options))
  getByText = (text, options) => this.locator(getByTextSelector(text, options))
  nth = (index) => this.locator(`nth=${index}`)
  first = () => this.nth(0)
  last = () => this.nth(-1)
  or = (other) => this.locator(`internal:or=${JSON.stringify(other.selector)}`)
  filter = ({ hasText, has }) =>
    this.locator(
      has
        ? `internal:has=${JSON.stringify(has.selector)}`
        : getByTextSelector(hasText).replace('internal:text', 'internal:has-text'),
    )

  elements() {
    return ivya.queryLocatorSelectorAll(this.selector, this.owner.document)
  }

  /** The one match, if there is one. Several are a mistake in the test. */
  only() {
    const found = this.elements()
    if (found.length <= 1) return found[0]
    throw new Error(`${this.selector} is ${found.length} things: ${found.map(textOf).join(' | ')}`)
  }

  async element(usable = () => true) {
    let found
    if (await this.owner.venue.until(() => (found = this.only()) && usable(found))) return found
    const state = found ? 'cannot be used' : 'is missing'
    throw new Error(`${this.selector} ${state}. The page says: ${textOf(this.owner.document.body)}`)
  }

  evaluate = async (work, argument) => work(await this.element(), argument)
  innerText = () => this.evaluate(textOf)
  inputValue = () => this.evaluate(({ value }) => value)
  getAttribute = (name) => this.evaluate((element) => element.getAttribute(name))
  allInnerTexts = async () => this.elements().map(textOf)
  all = async () => this.elements().map((_, index) => this.nth(index))
  count = async () => this.elements().length
  isVisible = async () => this.elements().some(isShown)

  /** Waits, as a person must, until it is on show, enabled and not behind a dialog. */
  async use(work) {
    const usable = (element) => {
      const dialog = [...this.owner.document.querySelectorAll('[role=dialog]')].at(-1)
      const free = !element.closest(':disabled, [inert]') && (!dialog || dialog.contains(element))
      return free && isShown(element)
    }
    await work(await this.element(usable))
    await this.owner.venue.settle()
  }

  /** Puts a finger down, and gives the function that lifts it. */
  async hold() {
    let target
    await this.use((element) => this.pressOn((target = element)))
    return async () => {
      this.liftFrom(target)
      await this.owner.venue.settle()
    }
  }

  click = () =>
    this.use(async (element) => {
      this.pressOn(element)
      await Promise.resolve()
      this.liftFrom(element)
    })

  tap = this.click
  focus = () => this.use((element) => element.focus())
  check = () => this.setChecked(true)
  uncheck = () => this.setChecked(false)
  clear = () => this.fill('')

  async setChecked(wanted) {
    if ((await this.element()).checked !== wanted) await this.click()
  }

  fill = (text) =>
    this.use((field) => {
      field.focus()
      this.owner.keyboard.write(field, text)
      if (field.matches('[type=date], [type=time], [type=range]')) this.owner.keyboard.commit(field)
    })

  async press(key) {
    await this.focus()
    await this.owner.keyboard.press(key)
  }

  async pressSequentially(text) {
    await this.focus()
    await this.owner.keyboard.type(text)
  }

  selectOption = (wanted) =>
    this.use((select) => {
      const named = wanted.label ?? wanted
      const index = [...select.options].findIndex((one) => [one.value, textOf(one)].includes(named))
      if (index < 0) throw new Error(`${this.selector} has no ${named}: ${textOf(select)}`)
      select.selectedIndex = index
      this.changed(select)
    })

  async setInputFiles(files) {
    const input = await this.element()
    const chosen = [files].flat().map(({ name, mimeType: type, buffer }) => {
      return new File([buffer], name, { type })
    })
    put(input, { files: chosen })
    this.changed(input)
    await this.owner.venue.settle()
  }

  changed(element) {
    for (const type of ['input', 'change']) this.owner.fire(element, 'Event', type)
  }

  pressOn(element) {
    this.owner.fire(element, 'PointerEvent', 'pointerdown')
    if (!this.owner.fire(element, 'MouseEvent', 'mousedown')) return
    const taker = element.closest(FOCUSABLE)
    if (taker) taker.focus()
    else this.owner.document.activeElement?.blur()
  }

  liftFrom(element) {
    this.owner.fire(element, 'PointerEvent', 'pointerup')
    this.owner.fire(element, 'MouseEvent', 'mouseup')
    if (element.isConnected) this.owner.fire(element, 'MouseEvent', 'click', { detail: 1 })
  }
}
