import { randomUUID } from 'node:crypto'
import { compareMoves, WARM_UP } from './compare-moves'
import type { Measure } from './measure'
import { beside, launch, scratchFolder } from './served'
import { Table, timeToAll } from './table'
import { Viewer } from './viewer'

async function openFloor() {
  const { urls, stop } = await launch([beside('floor-server.mjs'), scratchFolder()], 'socket')
  const viewers = await Promise.all(Array.from({ length: 8 }, () => Viewer.dial(urls.socket, {})))
  function move(): Promise<number> {
    const fields = { matchId: randomUUID(), revision: 1, move: { type: 'deal' } }
    return timeToAll(viewers, () =>
      viewers[0].socket.send(JSON.stringify({ ...fields, type: 'match.move', id: randomUUID() })),
    )
  }
  for (let made = 0; made < WARM_UP; made += 1) await move()
  return { move, stop }
}

export const moveToFloor: Measure = {
  key: 'moveToFloor',
  what: 'a move to 8 viewers, over a bare broadcast after one durable INSERT',
  target: 1.5,
  async take() {
    const [table, floor] = [await Table.after(WARM_UP, 0), await openFloor()]
    const found = await compareMoves({ 'Close Call': table.move, 'the floor': floor.move })
    await Promise.all([table.host.stop(), floor.stop()])
    return found
  },
}
