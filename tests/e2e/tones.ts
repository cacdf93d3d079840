/** Notes the pitch of every tone that the page starts. */
export const listen = (page) =>
  page.evaluate(() => {
    window.tones = []
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (...when) {
      window.tones.push(this.frequency.value)
      start.apply(this, when)
    }
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' })
  })

export const heard = (page) => page.evaluate(() => window.tones.splice(0))
