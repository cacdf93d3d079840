import { compareMoves, WARM_UP } from './compare-moves'
import type { Measure } from './measure'
import { Table } from './table'

const OTHERS = 11
/** Between two moves in the rest of the room, where each table moves twice a second. */
const APART_MS = 500 / OTHERS
/** Longer than the gap between two timed moves of one turn. */
const TURN_OVER_MS = 40

async function openOthers({ host }: Table): Promise<Table[]> {
  const others = []
  for (let id = 2; id <= 1 + OTHERS; id += 1) {
    const table = await Table.at(host, id)
    await table.start()
    // So that their rounds do not all end together.
    for (let made = 0; made < 13 * id; made += 1) await table.move()
    others.push(table)
  }
  return others
}

export const tablesToOne: Measure = {
  key: 'tablesToOne',
  what: 'a move while 11 more tables each move twice a second, over one at a table alone',
  target: 1.3,
  async take() {
    const [among, alone] = [await Table.after(WARM_UP, 0), await Table.after(WARM_UP, 0)]
    const others = await openOthers(among)

    // The others move by a clock of their own, and only in their host's turns, so that they do not slow the lone table.
    const moving = others.map(() => Promise.resolve(0))
    let [lastTimedAt, lastTickAt, busyMs, moves] = [-Infinity, performance.now(), 0, 0]
    const clock = setInterval(() => {
      const now = performance.now()
      if (now - lastTimedAt < TURN_OVER_MS) busyMs += now - lastTickAt
      lastTickAt = now
      for (; moves * APART_MS < busyMs; moves += 1) {
        moving[moves % OTHERS] = moving[moves % OTHERS].then(others[moves % OTHERS].move)
      }
    }, 3)
    function moveAmongOthers(): Promise<number> {
      lastTimedAt = performance.now()
      return among.move()
    }

    const found = await compareMoves({ 'among 12': moveAmongOthers, alone: alone.move })
    clearInterval(clock)
    await Promise.all(moving)
    await Promise.all([among.host.stop(), alone.host.stop()])
    const note = `the other tables made ${moves} moves in ${(busyMs / 1000).toFixed(0)} s`
    return { ...found, notes: [...found.notes, note] }
  },
}
