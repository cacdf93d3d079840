import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Element, HTMLCanvasElement, Window } from 'happy-dom'
import { inject } from 'vitest'
import { out } from '../../../build/paths.mjs'

/** A page gets Node's own version of any other global that Node has, such as `Blob` and `URL`. */
const NOT_FROM_NODE =
  `console Event EventTarget CustomEvent navigator localStorage sessionStorage globalThis
  Date performance setTimeout clearTimeout setInterval clearInterval fetch WebSocket`.split(/\s+/)
const IN_A_LINE = /^(A|B|BDI|EM|I|Q|STRONG|TIME)$/
const FRAME_MS = 16

const compiled = {}

// happy-dom does not know this selector.
const { matches } = Element.prototype
Element.prototype.matches = function (selector) {
  if (selector === ':focus-within') return this.contains(this.ownerDocument.activeElement)
  return matches.call(this, selector)
}

// Nor does anything move in it.
Element.prototype.getAnimations = () => []

// It has no canvas either, so a chart is drawn on nothing.
HTMLCanvasElement.prototype.getContext = function () {
  const known = { canvas: this, measureText: () => ({ width: 0 }) }
  return new Proxy(known, { get: (_, name) => known[name] ?? (() => undefined) })
}

/** Runs a built page with `window` for its globals. Its modules' state starts anew each time. */
export function runPage(window, name) {
  const html = readFileSync(join(out, 'renderer', name, 'index.html'), 'utf8')
  window.document.body.innerHTML = /<body>(.*)<\/body>/s.exec(html)[1]
  if (!compiled[name]) {
    const own = Object.getOwnPropertyNames(window).filter((key) => !(key in globalThis))
    const names = new Set([...own, ...NOT_FROM_NODE].filter((key) => /^[a-z]\w+$/i.test(key)))
    const body = `const { ${[...names]} } = arguments[0];\n${inject('scripts')[name]}`
    compiled[name] = new Function(`${body}\n//# sourceURL=/assets/${name}.js`)
  }
  compiled[name](window)
}

/** A window with no layout and no style sheets, whose time is the host's. */
export function openWindow(url, world, onFault) {
  const window = new Window({ url, settings: { disableErrorCapturing: true } })
  const { stop, ...time } = timeOf(world, onFault)
  const fonts = Object.assign(new window.EventTarget(), {
    ready: Promise.resolve(),
    load: async () => [],
  })
  put(window.document, { fonts, getAnimations: () => [] })
  // A part that is fetched when needed waits for its style sheet.
  put(window.document.head, {
    appendChild: (link) => queueMicrotask(() => link.dispatchEvent(new window.Event('load'))),
  })
  put(window.navigator, { wakeLock: { request: async () => null } })
  put(window.CSS, { supports: () => true })
  put(window, {
    ...time,
    ...speakers((window.tones = [])),
    globalThis: window,
    getComputedStyle: styleOf,
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    matchMedia: (query) => ({
      matches: /reduce/.test(query) ? !window.allowsMotion : /width >= 0/.test(query),
    }),
  })
  return { window, stop }
}

export function put(target, fields) {
  for (const [key, value] of Object.entries(fields)) {
    Object.defineProperty(target, key, { value, configurable: true, writable: true })
  }
}

/** Enough to tell what is hidden, and where the words of a name are parted. */
function styleOf(element, pseudo) {
  const hidden =
    element.hasAttribute('hidden') || /display: none/.test(element.getAttribute('style'))
  const display = hidden ? 'none' : IN_A_LINE.test(element.tagName) ? 'inline' : 'block'
  const style = { display, visibility: 'visible', content: 'none', fontSize: '16px' }
  return {
    ...style,
    ...(pseudo && { display: 'none' }),
    getPropertyValue: (name) => style[name] ?? '',
  }
}

function timeOf(world, onFault) {
  const timers = new Map()
  let count = 0
  let stopped = false

  function schedule(work, ms, again, id = ++count) {
    if (stopped) return id
    function run() {
      if (again) schedule(work, ms, again, id)
      else timers.delete(id)
      try {
        work()
      } catch (error) {
        onFault(error)
      }
    }
    timers.set(id, world.after(ms, run))
    return id
  }
  const cancel = (id) => void timers.get(id)?.()

  return {
    setTimeout: (work, ms = 0) => schedule(work, Math.max(0, ms), false),
    setInterval: (work, ms) => schedule(work, ms, true),
    requestAnimationFrame: (work) => schedule(() => work(world.uptime()), FRAME_MS, false),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    performance: { now: world.uptime },
    Date: class extends Date {
      static now = world.now
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [world.now()]))
      }
    },
    stop() {
      stopped = true
      for (const callOff of timers.values()) callOff()
    },
  }
}

/** Notes the pitch of every tone that the page starts. */
function speakers(tones) {
  class Node {
    gain = { setValueAtTime() {}, exponentialRampToValueAtTime() {} }
    constructor(_, { frequency } = {}) {
      this.start = () => tones.push(frequency)
    }
    connect = (next) => next
    stop() {}
  }
  return {
    AudioContext: class {
      state = 'running'
      currentTime = 0
    },
    OscillatorNode: Node,
    GainNode: Node,
  }
}
