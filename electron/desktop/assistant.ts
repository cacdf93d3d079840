import { join } from 'node:path'
import { utilityProcess } from 'electron'
import type { Launch } from '../store/backups/assistant'

/** The packaged app's fuses forbid running it as Node, which is what `child_process` would do. */
export const launchAssistant: Launch = (errand) =>
  utilityProcess.fork(join(__dirname, 'assistant.cjs'), [errand], {
    serviceName: 'Close Call backups',
    stdio: ['ignore', 'pipe', 'ignore'],
  })
