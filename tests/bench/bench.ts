import { parseArgs } from 'node:util'
import { crowdToQuiet } from './crowd'
import { heapGrowth } from './heap'
import { lateToEarly, rejoinBytes } from './long-match'
import type { Measure } from './measure'
import { moveToFloor } from './move-to-floor'
import { paintFrames } from './paint'
import { resultGrowth } from './result-growth'
import { stallMs } from './stall'
import { firstStandingsMs, standingsGrowth } from './standings'
import { startGrowth } from './start'
import { stormMs } from './storm'
import { swissMs } from './swiss'
import { tablesToOne } from './tables-to-one'

// Each host and folder is cleared away at the exit.
process.setMaxListeners(0)
process.on('SIGINT', () => process.exit(130))

const MEASURES: Measure[] = [
  moveToFloor,
  lateToEarly,
  crowdToQuiet,
  tablesToOne,
  rejoinBytes,
  paintFrames,
  standingsGrowth,
  firstStandingsMs,
  startGrowth,
  heapGrowth,
  stallMs,
  stormMs,
  resultGrowth,
  swissMs,
]

function printRow(key: string, figure: number | string, target: number | string, what: string) {
  console.log(`${key.padEnd(17)}${`${figure}`.padStart(8)}${`${target}`.padStart(9)}  ${what}`)
}

function measureCalled(key: string): Measure {
  const found = MEASURES.find((measure) => measure.key === key)
  if (found) return found
  const message = `There is no measure "${key}". Choose from ${MEASURES.map(({ key }) => key).join(', ')}.`
  throw Object.assign(new Error(message), { code: 'ERR_PARSE_ARGS' })
}

async function bench() {
  const { values, positionals: keys } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  })
  const chosen = keys.length > 0 ? keys.map(measureCalled) : MEASURES
  const figures = {}
  printRow('Key', 'Figure', 'At most', 'What')
  for (const { key, what, target, take } of chosen) {
    const { figure, notes } = await take()
    figures[key] = figure
    printRow(key, figure, target, figure > target ? `MISSED: ${what}` : what)
    for (const note of notes) printRow('', '', '', `  ${note}`)
  }
  if (values.json) console.log(JSON.stringify(figures))
}

bench().catch((error) => {
  console.error(error.code?.startsWith('ERR_PARSE_ARGS') ? error.message : error)
  // Its hosts would keep it alive.
  process.exit(1)
})
