import { compareMoves, WARM_UP } from './compare-moves'
import type { Measure } from './measure'
import { Table } from './table'

const LONG = 2000

export const lateToEarly: Measure = {
  key: 'lateToEarly',
  what: 'a move after 2,000 moves of one match, over one at its start',
  target: 1.2,
  async take() {
    const [late, early] = [await Table.after(LONG), await Table.after(WARM_UP, 0)]
    const found = await compareMoves({ 'after 2,000': late.move, 'at the start': early.move })
    await Promise.all([late.host.stop(), early.host.stop()])
    return found
  },
}

export const rejoinBytes: Measure = {
  key: 'rejoinBytes',
  what: 'what a phone is sent on rejoining after 2,000 moves',
  target: 20_000,
  async take() {
    const { host, phones } = await Table.after(LONG)
    const sizes = []
    for (const { socket, token } of phones) {
      socket.terminate()
      const again = await host.phone({ type: 'hello', token })
      if (again.view('match').revision !== LONG) throw new Error('It was not sent the match.')
      await again.do('ping')
      sizes.push(again.bytes)
    }
    await host.stop()
    return { figure: Math.max(...sizes), notes: [`six seats: ${sizes.join(', ')} bytes`] }
  },
}
