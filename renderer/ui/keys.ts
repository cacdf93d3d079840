import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'
import { isField, isTextField } from './fields'
import { guardKey, lowerGuard } from './input-guard'
import { stepOutOf } from './lost-focus'

/**
 * A key as it is written on a button: `Space`, `Z`, `3`, `Shift 3`, `Ctrl Enter`, `Esc`.
 * A presenter's clicker gives `Space` for forward, `Back` for back and `B` for its blank button.
 */
export type KeyName = string

interface Binding {
  keys: () => KeyName[]
  press: (key: KeyName) => void
  release?: () => void
  /** Takes a key only when nothing else does. */
  fallback?: boolean
  /** Asked after a press: whether the same key again at once is meant, and is no slip. */
  repeats?: () => boolean
}

const ALIASES: Record<string, KeyName> = {
  ' ': 'Space',
  PageDown: 'Space',
  ArrowRight: 'Space',
  ArrowDown: 'Space',
  PageUp: 'Back',
  ArrowLeft: 'Back',
  ArrowUp: 'Back',
  '.': 'B',
  '?': '?',
  Enter: 'Enter',
  Escape: 'Esc',
}

/** The twelve keys of the number row, for seats and cards 1 to 12. */
const NUMBER_ROW = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '-', '=']
const ROW_ENDS: Record<string, KeyName> = { Minus: '-', Equal: '=' }

const IN_DIALOG: InjectionKey<true> = Symbol('in a dialog')

const pageBindings = new Set<Binding>()
const dialogBindings = new Set<Binding>()
let openDialogs = 0
let tabbedTo: Element | null = null
/** Buttons that have the focus only because they were clicked. */
const clicked = new WeakSet<Element>()
const held = new Map<string, Binding>()

/** Binds keys for as long as the calling component lives. The latest binding of a key has it. */
export function useKeys(binding: Binding): void {
  const bindings = inject(IN_DIALOG, false) ? dialogBindings : pageBindings
  bindings.add(binding)
  onScopeDispose(() => bindings.delete(binding))
}

/** While the calling component lives, only the components inside it get keys. */
export function takeAllKeys(): void {
  provide(IN_DIALOG, true)
  openDialogs += 1
  onScopeDispose(() => (openDialogs -= 1))
}

/** The key for the thing numbered `number`, from 1. Past twelve there is none. */
export function numberKey(number: number): KeyName | undefined {
  return NUMBER_ROW[number - 1]
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown)
  window.addEventListener('keyup', (event) => {
    if (event.key === 'Tab') tabbedTo = document.activeElement
    if (tabbedTo) clicked.delete(tabbedTo)
    release(event.code)
  })
  window.addEventListener('pointerdown', ({ target }) => {
    const button = target instanceof Element && target.closest('button')
    if (button) clicked.add(button)
    tabbedTo = null
    markTabbing(false)
  })
  window.addEventListener('blur', () => [...held.keys()].forEach(release))
}

/** Somebody who goes by hotkeys or the mouse needs no ring around a whole part of the page. */
function markTabbing(tabbing: boolean): void {
  document.documentElement.toggleAttribute('data-tabbing', tabbing)
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab') markTabbing(true)
  const key = keyName(event)
  if (!key || event.isComposing) return
  const field = isField(event.target) ? event.target : null
  if (field ? !passesField(field, key, event) : belongsToFocus(key, event)) return

  const bindings = openDialogs > 0 ? dialogBindings : pageBindings
  const candidates = [...bindings].reverse().filter((binding) => binding.keys().includes(key))
  const binding = candidates.find((candidate) => !candidate.fallback) ?? candidates[0]
  if (key === 'Esc' && field) stepOutOf(field)
  if (!binding) return
  event.preventDefault()
  if (event.repeat) return
  held.set(event.code, binding)
  if (key !== 'Esc') markTabbing(false)
  guardKey(event)
  binding.press(key)
  if (binding.repeats?.()) lowerGuard()
}

/** A key typed into a field is text, or edits it. These few never are, and a tick box has none. */
function passesField(field: HTMLElement, key: KeyName, event: KeyboardEvent): boolean {
  if (key === 'Esc' || key === 'Ctrl Enter' || event.key.startsWith('Page')) return true
  // Nothing begins with one, and a match may open with the focus in a field.
  if (key === '?' && field instanceof HTMLInputElement && field.selectionStart === 0) return true
  return !isTextField(field) && !['Space', 'Back', 'Enter'].includes(key)
}

/** Enter presses what has the focus but for a click, Space a button reached by Tab, and arrows scroll. */
function belongsToFocus(key: KeyName, { target, key: typed }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false
  if (key === 'Enter') return target.tabIndex >= 0 && !clicked.has(target)
  if (typed === ' ') return target === tabbedTo && target.matches('button, summary')
  return typed.startsWith('Arrow') && target.matches('[tabindex="0"]')
}

function release(code: string): void {
  held.get(code)?.release?.()
  held.delete(code)
}

function keyName(event: KeyboardEvent): KeyName | null {
  const { key, code, shiftKey, altKey } = event
  // Digits go by position: Shift and 2 types a different sign on every layout.
  const rowEnd = key === '?' ? undefined : ROW_ENDS[code]
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? rowEnd
  // A letter goes by what it types, or by position on a keyboard with no Latin letters.
  const typed = /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined
  const letter = typed ?? (/^\p{L}/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined)

  if (event.ctrlKey || event.metaKey) {
    if (key === 'Enter') return 'Ctrl Enter'
    if (letter === 'Z') return shiftKey ? 'Y' : 'Z'
    return letter === 'Y' ? 'Y' : null
  }
  if (digit) return `${altKey ? 'Alt ' : shiftKey ? 'Shift ' : ''}${digit}`
  return altKey ? null : (ALIASES[key] ?? letter ?? null)
}
