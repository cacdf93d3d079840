import { Keyboard } from './keyboard'
import { Locator } from './locator'
import { Network } from './network'
import { openWindow, put, runPage } from './window'

const STORES = ['localStorage', 'sessionStorage']

/** One tab, in a browser of its own. */
export class Page extends Locator {
  keyboard = new Keyboard(this)
  network = new Network()

  constructor(venue) {
    super(null, '')
    Object.assign(this, { owner: this, venue })
  }

  get document() {
    return this.window.document
  }

  url = () => this.window.location.href
  reload = () => this.goto(this.url())
  /** The pitches of the tones since it was last asked. */
  heard = () => this.window.tones.splice(0)
  /** Until it is next loaded. Only what a script moves will move. */
  allowMotion = () => (this.window.allowsMotion = true)

  async goto(url) {
    this.load(url)
    await this.venue.settle()
  }

  load(url) {
    const before = this.window
    const onFault = (error) => this.venue.faults.push(error)
    const { window, stop } = openWindow(url, this.venue.world, onFault)
    if (before) {
      window.name = before.name
      window.history.replaceState(before.history.state, '', url)
      for (const store of STORES) Object.assign(window[store], { ...before[store] })
      this.unload()
    }
    Object.assign(this, { window, stop })
    put(window, this.network.globalsFor(url))
    put(window, { console: { ...console, error: onFault } })
    put(window.location, {
      reload: () => this.loadSoon(this.url()),
      replace: (path) => this.loadSoon(new URL(path, url).href),
    })
    runPage(window, new URL(url).pathname.split('/')[1])
  }

  /** As in a browser, the page that asked first finishes what it was doing. */
  loadSoon(url) {
    this.network.traffic += 1
    setImmediate(() => this.load(url))
  }

  unload() {
    this.stop()
    this.network.hangUp()
    void this.window.happyDOM.close()
  }

  async close() {
    this.unload()
    await this.venue.settle()
    this.venue.pages.delete(this)
  }

  /** Says whether the page let the browser go on to do what it usually does. */
  fire(target, kind, type, fields) {
    // Vue ignores an event that is no younger than its listener.
    this.venue.world.pass(1)
    const event = new this.window[kind](type, { bubbles: true, cancelable: true, ...fields })
    put(event, { timeStamp: this.window.performance.now() })
    target.dispatchEvent(event)
    return !event.defaultPrevented
  }
}
