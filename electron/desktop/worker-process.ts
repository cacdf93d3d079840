import { utilityProcess } from 'electron'
import { outOfMemory, type StartWorker } from '../work/workers'

/** The packaged app's fuses forbid running it as Node, which is what `child_process` would do. */
export const startUtilityProcess: StartWorker = (script, name, { answered, ended }) => {
  const child = utilityProcess.fork(script, [name], {
    serviceName: 'Close Call files',
    stdio: 'ignore',
  })
  let isStopped = false
  child.on('message', answered)
  child.on('exit', () => isStopped || ended(outOfMemory()))
  return {
    send: (request) => child.postMessage(request),
    stop() {
      isStopped = true
      // It cannot be killed until it has started.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
