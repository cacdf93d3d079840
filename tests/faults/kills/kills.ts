import { randomInt } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { killRepeatedly } from './run'

function wholeNumber(option, text) {
  if (/^\d+$/.test(text)) return Number(text)
  throw new Error(`--${option} takes a whole number, not "${text}".`)
}

function printTally({ landed, late }) {
  for (const [activity, stages] of Object.entries(landed)) {
    const total = Object.values(stages).reduce((sum, count) => sum + count, 0)
    const detail = Object.entries(stages).map(([stage, count]) => `${count} ${stage}`)
    console.log(`${activity.padEnd(26)}${`${total}`.padStart(4)}  ${detail.sort().join(', ')}`)
  }
  console.log(`${late} more came just after the work was done, and were checked too.`)
}

async function main() {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: String(randomInt(1_000_000)) },
      kills: { type: 'string', default: '200' },
      large: { type: 'boolean' },
    },
  })
  const [seed, kills] = ['seed', 'kills'].map((option) => wholeNumber(option, values[option]))
  // Beside the bundle, since the system's temporary folder may be in memory.
  const root = mkdtempSync(join(__dirname, 'run-'))
  console.log(`${kills} kills with seed ${seed}, in ${root}`)

  const onLanded = (count) => count % 20 === 0 && console.log(`${count} so far`)
  const cli = join(__dirname, '../../out/cli.cjs')
  const tally = await killRepeatedly({ cli, root, seed, kills, large: values.large, onLanded })
  printTally(tally)
  console.log(
    `All ${tally.acknowledged} acknowledged commands were kept, and ${tally.backups} backups restored.`,
  )
  rmSync(root, { recursive: true })
}

main().catch((error) => {
  console.error(error.message)
  process.exitCode = 1
})
