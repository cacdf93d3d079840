const NAMED = { Space: ' ', Minus: '-', Equal: '=' }
const CODES = { ' ': 'Space', '-': 'Minus', '=': 'Equal', '.': 'Period' }
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])'
const STOPS = 'a[href], button, input, select, textarea, summary, [tabindex]'
/** Longer than the input guard stays up. */
const STEADY_MS = 400

/** `Shift+Digit2` as a British keyboard sends it. */
function keyOf(chord) {
  const [name, ...held] = chord.split(/\+(?!$)/).reverse()
  const key = NAMED[name] ?? name.replace(/^Digit|^Key(?=.$)/, '')
  const row = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/i.test(key) && `Key${key.toUpperCase()}`
  const [ctrlKey, shiftKey, altKey] = ['Control', 'Shift', 'Alt'].map((one) => held.includes(one))
  return { key, code: CODES[key] ?? (row || key), ctrlKey, shiftKey, altKey }
}

/** Playwright's keyboard, with what a browser does about each key unless the page prevents it. */
export class Keyboard {
  held = new Set()
  last = ''

  constructor(page) {
    this.page = page
  }

  get focused() {
    return this.page.document.activeElement ?? this.page.document.body
  }

  /** As a steady hand: the same key again comes after the input guard is down. */
  async press(chord) {
    await this.down(chord)
    await this.up(chord)
  }

  /** A press at once, whatever came before. */
  async slip(chord) {
    await this.hold(chord)
    await this.up(chord)
  }

  async down(chord) {
    const guarding = this.page.document.documentElement.hasAttribute('data-guarding')
    if (guarding && this.last === keyOf(chord).code) await this.page.venue.pass(STEADY_MS)
    await this.hold(chord)
  }

  async hold(chord) {
    const key = keyOf(chord)
    const repeat = this.held.has(key.code)
    this.held.add((this.last = key.code))
    if (this.page.fire(this.focused, 'KeyboardEvent', 'keydown', { ...key, repeat })) this.act(key)
    await this.page.venue.settle()
  }

  async up(chord) {
    const [key, target] = [keyOf(chord), this.focused]
    this.held.delete(key.code)
    const allowed = this.page.fire(target, 'KeyboardEvent', 'keyup', key)
    if (allowed && key.key === ' ' && this.armed === target) this.click(target)
    this.armed = null
    await this.page.venue.settle()
  }

  async type(text) {
    for (const letter of text) await this.press(letter === '\n' ? 'Enter' : letter)
  }

  async insertText(text) {
    this.insert(text)
    await this.page.venue.settle()
  }

  act({ key, ctrlKey, altKey, shiftKey }) {
    const target = this.focused
    if (ctrlKey || altKey) return
    if (key === 'Tab') this.tab(target, shiftKey ? -1 : 1)
    else if (key === 'Enter') this.enter(target)
    else if (key === 'Backspace') this.insert('', 1)
    else if (target.matches(TEXT_FIELD) && [...key].length === 1) this.insert(key)
    else if (key === ' ' && target.matches('button, summary, input')) this.armed = target
  }

  enter(target) {
    if (target.matches('textarea')) return this.insert('\n')
    if (target.matches('button, summary, a')) return this.click(target)
    if (!target.matches('input')) return
    this.commit(target)
    const submit = target.form?.querySelector('[type=submit], button:not([type])')
    if (submit) this.click(submit)
    else if (target.form?.querySelectorAll(TEXT_FIELD).length === 1) target.form.requestSubmit()
  }

  tab(from, step) {
    const all = [...this.page.document.querySelectorAll(STOPS)].filter(
      (stop) => stop === from || (!stop.matches(':disabled, [tabindex="-1"]') && isShown(stop)),
    )
    all.at((all.indexOf(from) + step) % all.length).focus()
  }

  click(target) {
    if (!target.disabled) this.page.fire(target, 'MouseEvent', 'click')
  }

  insert(text, back = 0) {
    const field = this.focused
    if (!field.matches(TEXT_FIELD)) return
    const { value } = field
    const end = field.selectionEnd ?? value.length
    const start = field.selectionStart ?? end
    const before = value.slice(0, start === end ? Math.max(0, start - back) : start) + text
    this.write(field, before + value.slice(end))
    if (field.selectionEnd !== null) field.setSelectionRange(before.length, before.length)
  }

  write(field, text) {
    field.value = field.maxLength > 0 ? text.slice(0, field.maxLength) : text
    if (this.edited !== field) {
      field.addEventListener('blur', () => this.commit(field), { once: true })
    }
    this.edited = field
    this.page.fire(field, 'InputEvent', 'input', { inputType: 'insertText' })
  }

  commit(field) {
    if (this.edited !== field) return
    this.edited = null
    this.page.fire(field, 'Event', 'change')
  }
}

/** By the markup alone, since there are no style sheets. */
export function isShown(element) {
  const folded = element.closest('details:not([open])')
  if (folded && folded !== element && !element.closest('summary')) return false
  return !element.closest('[hidden], [style*="display: none"]')
}
