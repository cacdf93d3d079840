/**
 * Runs in the page, before its own scripts. Puts a lead between the page and its real socket, so
 * that a test can pull it out, or plug it in as somebody else, without loading the page again.
 */
export function fitLead() {
  const RealSocket = WebSocket

  window.WebSocket = class Lead extends EventTarget {
    constructor(url) {
      super()
      this.url = url
      window.lead = this
      queueMicrotask(() => this.dispatchEvent(new Event('open')))
    }

    send(text) {
      const { type, id } = JSON.parse(text)
      if (!this.hello) void this.plugIn(text)
      else if (this.socket?.readyState === RealSocket.OPEN) this.socket.send(text)
      // Or the page would give up on the host, and dial again.
      else if (type === 'ping') this.tell(JSON.stringify({ type: 'ack', id }))
    }

    plugIn(hello = this.hello) {
      void this.close()
      this.hello = hello
      const socket = (this.socket = new RealSocket(this.url))
      socket.onopen = () => socket.send(hello)
      socket.onmessage = ({ data }) => this.tell(data)
      socket.onclose = ({ code }) => this.dispatchEvent(new CloseEvent('close', { code }))
      return this.hear(({ type }) => type === 'ready')
    }

    close() {
      const { socket } = this
      if (!socket) return
      this.socket = socket.onmessage = socket.onclose = null
      socket.close()
    }

    /** Waits for all that the host has sent, which the answer to a ping has to follow. */
    caughtUp() {
      if (this.socket?.readyState !== RealSocket.OPEN) return
      this.socket.send(JSON.stringify({ type: 'ping', id: 'caught-up' }))
      return this.hear(({ id }) => id === 'caught-up')
    }

    hear(wanted) {
      return new Promise((resolve) => {
        const check = ({ data }) => wanted(JSON.parse(data)) && resolve(heard.abort())
        const heard = new AbortController()
        this.addEventListener('message', check, { signal: heard.signal })
      })
    }

    tell(data) {
      this.dispatchEvent(new MessageEvent('message', { data }))
    }
  }
}
