import { isTextField } from './fields'

/*
 * The one guard against a slip of the hand. A press usually puts something else under the same key
 * or the same spot, so a second press there is dropped until the first has been answered and seen.
 * Any other key or spot works at once. Meanwhile, for tests, `<html data-guarding>` says whether the
 * press is `unanswered` or `answered`.
 */

/** Two presses closer than this are one nervous thumb. */
const DOUBLE_PRESS_MS = 350
/** How far from its first landing a finger may come down again. */
const SPOT_RADIUS_PX = 20

export const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta']
const PRESSABLE = 'button, a, summary, label, [role=option], [type=checkbox], [type=radio]'

interface Press {
  /** Null for a click or a tap. */
  key: KeyboardEvent | null
  /** Whether it has sent the host anything, and how much of that is unanswered. */
  sent: boolean
  owed: number
}

let last: Press | null = null
let lastKey: KeyboardEvent | null = null
let timer: number | undefined
/** Keys that have done their job and are still down. */
const down = new Set<string>()
/** Lies over the spot, so that nothing under it hears of a second press or takes the focus. */
let shield: HTMLElement

/** Call it before anything else listens for keys. A button with `data-repeats` takes every click. */
export function guardInput(): void {
  shield = document.body.appendChild(makeShield())
  const first = { capture: true }
  addEventListener('keydown', onKeyDown, first)
  addEventListener('keyup', onKeyUp, first)
  addEventListener('blur', () => down.clear())
  addEventListener('click', onClick, first)
  // Text can arrive with no key, from a paste or a phone's keyboard.
  addEventListener('input', ({ target }) => isTextField(target) && lowerGuard(), first)
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    addEventListener(type, (event) => event.target === shield && drop(event), first)
  }
}

/** For a key that is about to do something. Holding it down does nothing more. */
export function guardKey(event: KeyboardEvent): void {
  down.add(event.code)
  begin(event)
}

/** Keeps the guard up until the host has answered what the last press asked of it. */
export async function guardUntil<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const press = last
  if (!press) return answer
  press.sent = true
  press.owed += 1
  watchOver(press)
  try {
    return await answer
  } finally {
    press.owed -= 1
    if (press === last) watchOver(press)
  }
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing) return
  if (event.repeat ? down.has(event.code) : isSecondPress(event)) {
    down.add(event.code)
    return drop(event)
  }
  if (event.repeat || MODIFIERS.includes(event.key)) return
  lowerGuard()
  lastKey = event
  if (event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)) guardKey(event)
}

function onKeyUp(event: KeyboardEvent): void {
  // Firefox clicks a focused button when Space comes up.
  if (down.delete(event.code)) event.preventDefault()
}

function isSecondPress(event: KeyboardEvent): boolean {
  if (!last?.key || chordOf(last.key) !== chordOf(event)) return false
  return last.sent || !(goesDownAForm(last.key, event) || beginsAWord(event))
}

function goesDownAForm({ target: from }: KeyboardEvent, event: KeyboardEvent): boolean {
  if (chordOf(event) !== 'Enter') return false
  return isTextField(from) && from.isConnected && isTextField(event.target)
}

/** S opens a score sheet, and is also how "skull" starts. */
function beginsAWord({ key, target }: KeyboardEvent): boolean {
  return /^\p{L}$/u.test(key) && target instanceof HTMLInputElement && target.value === ''
}

function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const modifiers = [(ctrlKey || metaKey) && 'Ctrl', shiftKey && 'Shift', altKey && 'Alt']
  return [...modifiers.filter(Boolean), key === 'Enter' ? key : code].join(' ')
}

function onClick({ target, isTrusted, detail, clientX, clientY }: MouseEvent): void {
  if (!isTrusted || !(target instanceof Element) || target === shield) return
  const pressed = !isTextField(target) && target.closest(PRESSABLE)
  const byPointer = detail > 0
  if (!pressed || pressed.matches('[data-repeats]')) {
    lowerGuard()
  } else if (byPointer) {
    begin(null)
    shield.style.translate = `${clientX - SPOT_RADIUS_PX}px ${clientY - SPOT_RADIUS_PX}px`
    shield.style.visibility = 'visible'
  } else if (lastKey?.key === ' ') {
    begin(lastKey)
  }
}

function begin(key: KeyboardEvent | null): void {
  lowerGuard()
  last = { key, sent: false, owed: 0 }
  watchOver(last)
}

function watchOver({ owed }: Press): void {
  clearTimeout(timer)
  document.documentElement.setAttribute('data-guarding', owed > 0 ? 'unanswered' : 'answered')
  if (owed === 0) timer = window.setTimeout(lowerGuard, DOUBLE_PRESS_MS)
}

/** Lets the next press count, whatever it is. */
export function lowerGuard(): void {
  last = null
  clearTimeout(timer)
  document.documentElement.removeAttribute('data-guarding')
  shield.style.visibility = 'hidden'
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function makeShield(): HTMLElement {
  const element = document.createElement('div')
  element.id = 'input-shield'
  element.style.cssText = `
    position: fixed; top: 0; left: 0; z-index: 1000; padding: ${SPOT_RADIUS_PX}px;
    visibility: hidden; pointer-events: auto; touch-action: manipulation; cursor: pointer;
    -webkit-tap-highlight-color: transparent`
  return element
}
