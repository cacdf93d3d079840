import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Measure } from './measure'
import { beside } from './served'
import { ratio } from './statistics'
import { Table } from './table'

const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`

export const heapGrowth: Measure = {
  key: 'heapGrowth',
  what: 'the host’s heap after 500 matches, over that after 50',
  target: 1.2,
  async take() {
    const table = await Table.open(['--expose-gc', '--require', beside('heap-probe.cjs')])
    const { referee, host } = table
    const readings = []
    let moves = 0
    for (let played = 1; played <= 500; played += 1) {
      await table.start(ONE_ROUND, 4)
      for (; !referee.view('match').finished; moves += 1) await table.move()
      if (played !== 50 && played !== 500) continue
      // The standings follow a result in their own time.
      await sleep(1000)
      host.child.send('weigh')
      const [{ heapUsed, rss }] = await once(host.child, 'message')
      readings.push({ played, moves, heapUsed, rss })
    }
    await host.stop()
    const notes = readings.map(
      ({ played, moves, heapUsed, rss }) =>
        `after ${played} (${moves} moves): ${megabytes(heapUsed)}, in a process of ${megabytes(rss)}`,
    )
    return { figure: ratio(readings[1].heapUsed, readings[0].heapUsed), notes }
  },
}
