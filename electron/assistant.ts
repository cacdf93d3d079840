import type { Errand, Report } from './store/backups/assistant'
import { copyFromOutside } from './store/backups/copy'
import { vacuum, vet } from './store/backups/working-copy'

/** Its exit could overtake its answer, so it waits for the host to end it, if the host is there. */
const LINGER_MS = 10_000

function say(report: Report): void {
  process.stdout.write(`${JSON.stringify(report)}\n`)
}

function run(errand: Errand): Promise<unknown> {
  switch (errand.job) {
    case 'copy':
      return copyFromOutside(errand, (...progress) => say({ progress }))
    case 'vet':
      return vet(errand.file)
    case 'vacuum':
      return vacuum(errand.file)
  }
}

const giveUp = (): never => process.exit(1)

process.stdout.on('error', giveUp)
run(JSON.parse(process.argv.at(-1) ?? '') as Errand).then((answer = null) => {
  say({ answer })
  setTimeout(giveUp, LINGER_MS)
}, giveUp)
